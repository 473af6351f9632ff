<script lang="ts">
  // Drawn around the origin, facing right. Whoever places it adds the portholes.
</script>

<g stroke="#3b2a08" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M22-44v-14h14" fill="none" stroke-width="5" />
  <path d="M-20-28l6-18h46l8 18z" fill="#f2a81d" />
  <path d="M-112-8l-22-20v56l22-20z" fill="#f2a81d" />
  <path d="M-140-14v28" stroke-width="6" />
  <path d="M-140 0h12" stroke-width="4" />
  <path d="M-124 0c6-22 34-32 64-32H92a32 32 0 0 1 0 64H-60c-30 0-58-10-64-32z" fill="#ffc94d" />
  <path d="M-112 18c12 9 30 13 52 13H92a31 31 0 0 0 22-10c-60 4-170 4-226-3z" fill="#f2a81d" stroke="none" />
  <path d="M-70-25H84" stroke="#fff0bd" stroke-width="3" />
</g>
