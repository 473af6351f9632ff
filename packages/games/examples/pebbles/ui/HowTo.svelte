<script lang="ts">
  import { Lesson } from '@tableside/kit';
  import Pile from './Pile.svelte';
  import { t } from './text.ts';
</script>

<Lesson title={t('lesson.take')} says={t('lesson.take.says')}><Pile count={3} /></Lesson>
<Lesson title={t('lesson.bust')} says={t('lesson.bust.says')}><Pile count={1} /></Lesson>
