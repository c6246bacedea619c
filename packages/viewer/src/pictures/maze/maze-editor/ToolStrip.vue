<template>
  <div class="strip"><slot /></div>
</template>

<style scoped>
.strip {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 4px var(--gap);
  padding: 6px var(--gap) 0;
  font-size: var(--text-small);
}
</style>
