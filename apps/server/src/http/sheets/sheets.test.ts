import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { serve } from '../../testing/serve.ts';
import { must } from '../../testing/table.ts';
import { openTournament } from '../../testing/tournament.ts';
import { asText } from './cells.ts';

test.each([
  '007',
  '００７',
  '3/4',
  '1e5',
  '1,5',
  '50 %',
  'May 5',
  'Mon May 5',
  '5. Mai',
  '5 de mayo',
  'Sept-26',
  '5月5日',
  '12 PM',
  'TRUE',
  'wahr',
  'ＴＲＵＥ',
  '#N/A',
  '#DIV/0!',
])('%s is marked as text', (name) => expect(asText(name)).toBe(`'${name}`));

test.each(['May', 'Ana 2', 'R2D2', 'R2', 'A1', 'Marcus 3', 'Trudy', '李', '#1 fan', 'Zoë, "Z"'])(
  '%s is left as it is',
  (name) => expect(asText(name)).toBe(name),
);

test('a download has the headings, separator and decimal mark of its language, and no formula under either separator', async () => {
  const { url } = await serve();
  const cup = await openTournament(url, ['a;=1+1;', 'b,=1+1,', 'c;"=1+1', 'd, @SUM(1)'], { rounds: 1 });
  must(await cup.start(1));
  await cup.play();
  const get = (query) => fetch(`${url}/api/tournaments/${cup.code}/results.csv${query}`);
  const points = (await cup.read()).standings.map((line) => String(Math.round(line.points * 1000) / 1000));
  expect(points.join()).toContain('.');
  for (const [query, heading, delimiter, decimal] of [
    ['', 'Points', ',', '.'],
    ['?lang=de', 'Punkte', ';', ','],
    ['?lang=DE_de.UTF-8', 'Punkte', ';', ','],
    ['?lang=de-CH', 'Punkte', ';', '.'],
    ['?lang=fr', 'Points', ';', ','],
    ['?lang=es', 'Puntos', ';', ','],
    ['?lang=es-MX', 'Puntos', ',', '.'],
    ['?lang=ja', 'ポイント', ',', '.'],
    ['?lang=it', 'Points', ';', ','],
  ]) {
    const text = await (await get(query)).text();
    const rows = parse(text, { delimiter, columns: true });
    expect(
      rows.map((row) => row[heading]),
      query,
    ).toEqual(points.map((each) => each.replace('.', decimal)));
    const misread = text.split(delimiter === ',' ? /;|\r\n/ : /,|\r\n/);
    expect(
      misread.filter((cell) => /^[\s"]*[=+@-]/.test(cell)),
      query,
    ).toEqual([]);
  }
  for (const query of ['?lang=German', '?lang=de&lang=fr']) expect((await get(query)).status).toBe(400);
});
