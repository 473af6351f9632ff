<!-- The backdrop of the page, and the picture on the game’s card. -->
<script lang="ts"></script>

<div></div>

<style>
  div {
    width: 100%;
    height: 100%;
    background: linear-gradient(#8fcfd6, #e8d9b5 45%, #c9b183);
  }
</style>
