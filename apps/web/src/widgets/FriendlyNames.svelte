<!-- Whether a tournament hands out names. They come in the language that this page is in. -->
<script lang="ts">
  import { chosenLanguage } from '../platform/language/choice.svelte.ts';
  import { t } from '../words/tournament.ts';
  import Switch from './Switch.svelte';

  let { language, onchange }: { language: string | null; onchange: (language: string | null) => void } =
    $props();
</script>

<Switch
  label={t('friendly')}
  detail={t('friendly.how')}
  on={language !== null}
  onchange={(on) => onchange(on ? chosenLanguage() : null)}
/>
