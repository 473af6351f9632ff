import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as rules from '@tableside/rules/interface';
import * as specimen from '@tableside/rules/specimen';
import { expect, test } from 'vitest';
import { FROM_THE_PAGE, INTERFACE_VERSION, standInFor } from './interface.ts';

const read = (path) => readFileSync(join(import.meta.dirname, '../../..', path), 'utf8');
const kit = [...read(`dist/interface/${standInFor('@tableside/kit')}`).matchAll(/lent\('(\w+)'\)/g)].map(
  ([, name]) => name,
);
const exported = { rules: Object.keys(rules), specimen: Object.keys(specimen), kit };

/** What each version added. Games in the world import these, so never take a name out: add a version. */
const ADDED = [
  {
    rules:
      'at best confide cuesFor draftOf episodeOf placesBy problemsOf quickRandom range sum toAll toOnly weigh',
    specimen: 'ensure ensureSame',
    kit: `Art Card Choice Countdown Deck Dialog Discard DropZone Hand Layout More NumberField Pills Plan Plate PlayerName
      RuleCard Scene SeatFigure SeatMark askerOf at best circle draggable isUrgent leadersOf lean listed motionMs namesOf
      phraseOf polygon range refuse runOf seatColour sum translator travelsFrom voiceOf who whom`,
  },
];

test.each(Object.keys(exported))(
  'the interface has of the %s all that its versions added, and no more',
  (part) => {
    expect(ADDED).toHaveLength(INTERFACE_VERSION);
    expect(exported[part].toSorted()).toEqual(
      ADDED.flatMap((added) => added[part]?.split(/\s+/) ?? []).sort(),
    );
  },
);

test('the manual names all of the interface, and its version', () => {
  const page = read('docs/game-interface.md');
  const names = [
    ...Object.values(exported).flat(),
    ...FROM_THE_PAGE.filter((name) => !name.includes('internal')),
  ];
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
  expect(page).toContain(`This is version ${INTERFACE_VERSION} `);
});
