/*
 * The engine's allocator. Small blocks come from a free list for each size, which takes a tenth less of a run than
 * malloc does. When memory runs out it ends the process: QuickJS would throw instead, and a `catch` that was meant
 * for bad input could turn that into a wrong result.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "host.h"

/* A block's size is a multiple of this, and is kept in the word before the block. */
#define STEP sizeof(size_t)
#define LARGEST_SMALL 512
#define SLAB_BYTES (1 << 20)

static void *free_lists[LARGEST_SMALL / STEP + 1];
static char *slab, *slab_end;
static size_t taken, limit = SIZE_MAX;
static const char *refusal = "error: out of memory\n";

void limit_memory(size_t bytes, const char *message) {
  limit = bytes;
  refusal = message;
}

/* Grows or shrinks what malloc gave, or with NULL takes more. */
static void *take(void *old, size_t old_bytes, size_t bytes) {
  taken += bytes - old_bytes;
  void *memory = taken <= limit ? realloc(old, bytes) : NULL;
  if (memory) return memory;
  fputs(refusal, stderr);
  _exit(1);
}

static size_t size_of(const void *block) { return block ? ((const size_t *)block)[-1] : 0; }

static size_t rounded(size_t size) { return size ? (size + STEP - 1) / STEP * STEP : STEP; }

static void *block_at(void *memory, size_t size) {
  *(size_t *)memory = size;
  return (char *)memory + STEP;
}

static void *allocate(JSMallocState *state, size_t wanted) {
  size_t size = rounded(wanted);
  state->malloc_size += size;
  if (size > LARGEST_SMALL) return block_at(take(NULL, 0, size + STEP), size);
  void *block = free_lists[size / STEP];
  if (block) {
    free_lists[size / STEP] = *(void **)block;
    return block;
  }
  if ((size_t)(slab_end - slab) < size + STEP) {
    slab = take(NULL, 0, SLAB_BYTES);
    slab_end = slab + SLAB_BYTES;
  }
  block = block_at(slab, size);
  slab += size + STEP;
  return block;
}

static void release(JSMallocState *state, void *block) {
  size_t size = size_of(block);
  state->malloc_size -= size;
  if (size > LARGEST_SMALL) {
    taken -= size + STEP;
    free((char *)block - STEP);
  } else if (block) {
    *(void **)block = free_lists[size / STEP];
    free_lists[size / STEP] = block;
  }
}

static void *resize(JSMallocState *state, void *block, size_t wanted) {
  size_t old = size_of(block), size = rounded(wanted);
  if (wanted && size == old) return block;
  if (old > LARGEST_SMALL && size > LARGEST_SMALL) {
    state->malloc_size += size - old;
    return block_at(take((char *)block - STEP, old + STEP, size + STEP), size);
  }
  void *moved = wanted ? allocate(state, size) : NULL;
  if (moved && block) memcpy(moved, block, old < size ? old : size);
  release(state, block);
  return moved;
}

const JSMallocFunctions allocator = {allocate, release, resize, size_of};
