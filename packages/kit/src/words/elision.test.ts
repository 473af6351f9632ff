import { afterEach, expect, test } from 'vitest';
import { speak, translator } from './translator.svelte.ts';

const t = translator('part', { said: '' });
afterEach(() => speak(undefined, {}));

test.each([
  ['fr', 'Le plateau de {name}', 'Ana', 'Le plateau d’Ana'],
  ['fr-CA', 'De {name} à toi, parce que {name} joue', 'Émile', 'D’Émile à toi, parce qu’Émile joue'],
  ['fr', 'Le plateau de {name}', 'Ben', 'Le plateau de Ben'],
  ['fr', 'Le plateau de {name}', 'Hans', 'Le plateau de Hans'],
  ['fr', 'Regarde {name}', 'Ana', 'Regarde Ana'],
  ['fr', '{name} joue', 'Juan de Arce', 'Juan de Arce joue'],
  ['es', 'La bandeja de {name}', 'Ana', 'La bandeja de Ana'],
])('in %s, "%s" with %s', (locale, said, name, expected) => {
  speak(locale, { part: { said } });
  expect(t('said', { name })).toBe(expected);
});
