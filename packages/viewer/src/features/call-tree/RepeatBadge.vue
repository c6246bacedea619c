<!-- An arrow that comes round again. It is drawn, since the code's font has no such sign. -->
<template>
  <g>
    <circle r="6.5" />
    <path d="M3.4,0.8A3.4,3.4 0 1 1 2.2,-2.7M2.9,-4.3V-1.9H0.5" />
  </g>
</template>

<style scoped>
circle {
  fill: var(--caution);
}

path {
  fill: none;
  stroke: var(--pane);
  stroke-width: 1.3;
}
</style>
