// `tableside check`.
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  Faulty,
  folderOf,
  method,
  readSource,
  run,
  spotOf,
  spotOfField,
  type Program,
  type Source,
} from '@tableside/compiler';
import { compile, compileWithSpecimen } from '@tableside/compiler/compile';
import { compileHeadless } from '@tableside/compiler/headless';
import { catalogueOf, faultsInWords, translationsOf } from '@tableside/compiler/words';
import { games } from '@tableside/games';
import { at, findGame, problemsOf, type Game, type GameFolder } from '@tableside/rules';
import type { Specimen } from '@tableside/rules/specimen';
import * as z from 'zod';
import { describeFault, idInUse } from '../../library/folders.ts';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import { relinkTypes } from './editor.ts';
import { needGame, quoted } from './folder.ts';
import { Report } from './report.ts';
import { teach, tellMatches, type Screens } from './telling.ts';
import { runTrials, type Finding } from './trials.ts';

const SPECIMEN = 'tests/specimen.ts';

const specimenSchema = z.object({
  options: z.array(z.object({})).min(1),
  audit: method,
  disguise: method.optional(),
});

interface Loaded {
  game: GameFolder;
  program: Program;
  specimen: Omit<Specimen, 'game'> | undefined;
  /** The English of every refusal, by its reason. */
  reasons: Record<string, string>;
}

async function load(source: Source): Promise<Loaded> {
  const program = await compileWithSpecimen(source, SPECIMEN);
  const reasons: Loaded['reasons'] = {};
  const noting: typeof problemsOf = (table) => {
    Object.assign(reasons, ...Object.values(table));
    return problemsOf(table);
  };
  const exported = run(program, { replaced: { problemsOf: noting } });
  const game = folderOf(exported, '', source);
  const { id } = at(game.versions, 0);
  const owner = findGame(games, id);
  if (owner) throw idInUse(source, id, owner.name);
  const [issue] = (SPECIMEN in source && specimenSchema.safeParse(exported.specimen).error?.issues) || [];
  if (issue)
    throw new Faulty({
      file: SPECIMEN,
      message: `\`${['specimen', ...issue.path].join('.')}\` is wrong: ${issue.message}`,
    });
  return { game, program, reasons, specimen: exported.specimen as Loaded['specimen'] };
}

function describeFinding(
  { flaw, seats, options }: Finding,
  folder: string,
  program: Program,
  rules: string,
): string {
  const spot = spotOf(flaw.cause, program);
  const what = spot ? describeFault(folder, { ...spot, message: flaw.message }) : flaw.message;
  if (!flaw.place) return what;
  const { seed, move } = flaw.place;
  const when = move === undefined ? '' : move === 0 ? ', as it was set up' : `, at move ${move}`;
  const chosen = Object.keys(options).length > 0 ? ` and the options ${JSON.stringify(options)}` : '';
  return [
    what,
    `That was with ${seats} players${chosen}${rules}, seed ${seed}${when}.`,
    `To repeat it: tableside check ${quoted(folder)} --seed ${seed}`,
  ].join('\n');
}

function checkRules(report: Report, { game, program, specimen }: Loaded, seed: number | undefined): void {
  const trials = game.versions.map((rules) => {
    const found = runTrials({ options: [{}], audit: () => undefined, ...specimen, game: rules }, game, seed);
    const version = game.versions.length > 1 ? `, under version ${rules.version} of the rules` : '';
    report.failed.push(
      ...found.findings.map((each) => describeFinding(each, report.folder, program, version)),
    );
    return found;
  });
  const { matches, moves, secrets } = at(trials, 0);
  if (!specimen)
    report.unchecked.push(
      `That no piece is lost, and every option but the defaults: there is no ${SPECIMEN}.`,
    );
  if (!specimen?.disguise)
    report.unchecked.push(
      'Secrecy: the specimen has no `disguise`, so the game is taken to have no secrets.',
    );
  else if (secrets.size > 0)
    report.unchecked.push(
      `Any secret that the specimen's disguise leaves alone. It changes only: ${[...secrets].join(', ')}.`,
    );
  if (trials.some(({ findings }) => findings.length > 0)) return;
  report.passed.push(
    `The rules: ${matches} random matches, of ${moves} moves in all, ended, replayed, and kept to the interface.`,
  );
  if (specimen?.disguise)
    report.passed.push('Secrecy: no view, status or cue changed with what its viewer must not know.');
  if (game.bots) report.passed.push('The bots: they finished a legal match at every size of table.');
}

/** The page shows `defaults` before it has the rules, and the server goes by the schema. */
function checkDefaults(report: Report, source: Source, { game }: Loaded): void {
  const rules: Game & { defaults?: unknown } = at(game.versions, 0);
  const usual = rules.options.parse({});
  if (rules.defaults === undefined || isDeepStrictEqual(rules.defaults, usual)) return;
  const message = `\`defaults\` must be what the schema of the options gives: ${JSON.stringify(usual)}.`;
  report.addFaults([{ ...spotOfField(source, 'defaults'), message }]);
}

function checkWords(report: Report, source: Source, { game, reasons }: Loaded): void {
  const found = faultsInWords(source, { reasons, phrases: at(game.versions, 0).phrases ?? {} });
  const faults = found.filter(({ mayBeMeant }) => !mayBeMeant);
  for (const doubt of found.filter(({ mayBeMeant }) => mayBeMeant))
    report.unchecked.push(`Whether this is meant: ${describeFault(report.folder, doubt)}`);
  report.addFaults(faults);
  if (faults.length === 0)
    report.passed.push(`The words, in: ${['en', ...translationsOf(source)].join(', ')}.`);
}

/** Screens that need a browser even to tell a match are not at fault, and cannot be checked here. */
async function checkTelling(
  report: Report,
  source: Source,
  { game, specimen }: Loaded,
  tools: string,
): Promise<void> {
  const [program, rules] = [await compileHeadless(source, tools), at(game.versions, 0)];
  let language = 'en';
  try {
    const { listing, speak } = run(program, { isScreens: true }) as unknown as Screens;
    if (listing.id !== rules.id)
      throw new Error(`The listing's id is "${listing.id}", and not "${rules.id}"`);
    const [{ ui }, taught] = [await listing.load(), await listing.loadLesson?.()];
    for (language of ['en', ...translationsOf(source)]) {
      const parts = Object.entries(catalogueOf(source, language));
      speak(language, Object.fromEntries(parts.map(([part, messages]) => [`${rules.id}/${part}`, messages])));
      listing.words();
      tellMatches(ui, rules, specimen?.options ?? [{}]);
      if (taught) teach(taught.lesson, rules);
    }
    report.passed.push(
      `The prompt, the log and the ranking${taught ? ', and the lesson' : ''}: they ran in each language.`,
    );
  } catch (error) {
    const message = `In the screens, with words/${language}.json: ${messageOf(error)}`;
    const spot = (error instanceof Faulty ? error.faults[0] : spotOf(error, program)) ?? { file: 'ui' };
    if (/\b(document|window|navigator|Worker|\w+Storage|matchMedia|Image) is not defined/.test(message))
      report.unchecked.push(`What the screens say, since they need a browser: ${messageOf(error)}.`);
    else report.addFaults([{ ...spot, message }]);
  }
}

/** Answers with what to print. If anything is wrong it throws that instead. */
export async function check(folder: string, seed: number | undefined, tools: string): Promise<string> {
  needGame(folder);
  relinkTypes(folder, tools);
  const report = new Report(folder);
  const source = await report.attempt(() => readSource(folder));
  if (source && (await report.attempt(() => compile(source, tools))))
    report.passed.push('The screens compile.');
  const loaded = source && (await report.attempt(() => load(source)));
  if (loaded) {
    await report.attempt(() => checkWords(report, source, loaded));
    checkDefaults(report, source, loaded);
    checkRules(report, loaded, seed);
    if (report.failed.length === 0) await report.attempt(() => checkTelling(report, source, loaded, tools));
  } else report.unchecked.push('The rules, the secrets and the words, since the rules could not be loaded.');
  report.unchecked.push(
    `How the components look and behave, and any coach. To see them: tableside dev ${quoted(folder)}`,
    'Types. An editor checks those.',
  );
  const name = loaded?.game.versions[0]?.name ?? basename(resolve(folder));
  const { length } = report.failed;
  if (length > 0)
    throw new OperatorError(
      `${String(report)}\n\n${name} has ${length} ${length === 1 ? 'fault' : 'faults'}.`,
    );
  return `${String(report)}\n\n${name} passed.`;
}
