import { failuresOf } from '../result.ts';

/** Why a file is not a match record, or why a record does not verify. */
export const reject = failuresOf({
  invalid: {
    'file-too-large': 'The file is over {megabytes} MB, too large to be a match record.',
    'file-not-text': 'The file is not UTF-8 or UTF-16 text. Save it as UTF-8 and try again.',
    'file-empty': 'The file is empty.',
    'file-outlandish': 'The file is nested too deeply, or has too many parts, to be a match record.',
    'file-not-json': 'The file is not valid JSON: {detail}',
    'not-a-record': 'The file is not a Tableside match record.',
    'record-too-new': 'The record has format version {version}. Upgrade Tableside to read it.',
    'record-damaged': 'The record is damaged. {detail}',
    'record-rules-unknown': 'This Tableside does not have version {version} of "{game}".',
    'record-seats': '{game} is not for {seats} players.',
    'record-options': 'The options are wrong. {detail}',
    'other-hash': "The record's hash is {hash}, not the one shown before the match.",
    'hash-too-short': 'Give at least the first {least} characters of the hash.',
    'wrong-secret': 'The secret behind the seed does not match the hash shown before the match.',
    'wrong-seed': "The seed is not the one that the secret and the players' random bytes give.",
    'bytes-missing': "The random bytes that you added are not in the match's luck.",
    'header-altered': 'The players, options, date or luck have been altered.',
    'move-after-end': 'Move {move} of {moves} is wrong: the match was already over.',
    'move-untimed': 'Move {move} of {moves} is wrong: no timer was running.',
    'move-seatless': 'Move {move} of {moves} is wrong: there is no seat {seat}.',
    'move-malformed': 'Move {move} of {moves} is wrong: it is malformed. {detail}',
    'move-refused': 'Move {move} of {moves} is wrong: the rules refuse it. {detail}',
    'move-altered': 'Move {move} of {moves} has been altered: it does not match its check.',
    'record-cut-short': 'The record stops after move {move}, before the match ended.',
    'parts-altered': 'The account of who played each seat has been altered.',
    'result-altered':
      'The winners or the scores have been altered. Seat by seat, the moves give the scores {scores}.',
  },
});
