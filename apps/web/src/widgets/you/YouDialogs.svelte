<script lang="ts" module>
  import DeviceLink from './DeviceLink.svelte';
  import NotYou from './NotYou.svelte';
  import Profile from './Profile.svelte';
  import Recover from './Recover.svelte';
  import RecoveryCode from './RecoveryCode.svelte';

  const DIALOGS = { profile: Profile, link: DeviceLink, code: RecoveryCode, recover: Recover, leave: NotYou };

  export type YouDialog = keyof typeof DIALOGS;
</script>

<script lang="ts">
  let { opens, onclose }: { opens: YouDialog; onclose: () => void } = $props();
  const Opened = $derived(DIALOGS[opens]);
</script>

<Opened {onclose} />
