<script lang="ts">
  import angler from 'virtual:art/angler-fish';
  import algae from 'virtual:art/algae';
  import coral from 'virtual:art/coral';
  import jellyfish from 'virtual:art/jellyfish';
  import fish from 'virtual:art/tropical-fish';
</script>

<g fill="#fff">
  <path d="M60-200h50L0 620h-110zM250-200h36L250 620H150zM400-200h44l110 820H440z" opacity="0.05" />
  <path d={fish} transform="translate(470 128) scale(0.06)" opacity="0.25" />
  <path d={fish} transform="translate(6 226) scale(0.075)" opacity="0.18" />
  <path d={jellyfish} transform="translate(450 300) scale(0.09)" opacity="0.14" />
  <path d={angler} transform="translate(4 412) scale(0.1)" opacity="0.12" />
</g>
<g fill="#0f3350">
  <path d={algae} transform="translate(-14 520) scale(0.17)" />
  <path d={coral} transform="translate(420 520) scale(0.17)" />
  <path d="M-200 590q120-20 250-4t220 4 230-4 200 0v200h-900z" />
</g>
