<!-- An address that leads to no page, or that holds something which cannot be a room's code. -->
<script lang="ts">
  import Message from '../widgets/Message.svelte';
  import TryCode from '../widgets/TryCode.svelte';
  import { t } from '../words/closed.ts';

  let { isRoom }: { isRoom: boolean } = $props();
</script>

<Message title={t(isRoom ? 'noRoom' : 'nowhere')} detail={t(isRoom ? 'noRoomWhy' : 'nowhereWhy')}>
  <TryCode />
</Message>
