<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import { t } from '../words/common.ts';
  import { chosenLanguage, switchTo } from '../platform/language/choice.svelte.ts';
  import { LANGUAGES, loadTranslation } from '../platform/language/languages.ts';
  import { later } from './later.ts';

  /** Each is named in its own language, so that anyone can find theirs. */
  function nameOf(language: string): string {
    const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
    return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
  }

  function choose(language: string): void {
    // The switch itself says nothing of a file that does not come.
    void later(loadTranslation(language));
    void switchTo(language);
  }
</script>

<span class="row">
  <Globe />
  <select
    aria-label={t('language')}
    value={chosenLanguage()}
    onchange={({ currentTarget }) => choose(currentTarget.value)}
  >
    {#each LANGUAGES as language (language)}<option value={language} lang={language} translate="no">
        {nameOf(language)}
      </option>{/each}
  </select>
</span>
