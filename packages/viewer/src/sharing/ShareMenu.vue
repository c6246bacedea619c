<template>
  <span />
</template>
