/* Calls exports as MATLAB does: through a thunk, with the arguments packed in 8-byte slots. */
#include "check.h"

typedef void Function(void);

#ifdef __cplusplus
extern "C" {
#endif
int32_t next_collision_thunk(Function *function, const void *arguments, int size);
int32_t shift_left_thunk(Function *function, const void *arguments, int size);
#ifdef __cplusplus
}
#endif

/* The rest of each slot is left as rubbish, since MATLAB promises nothing about it. */
static unsigned char stack[9 * 8];
static int used;

static void begin(void) {
  memset(stack, 0xa5, sizeof stack);
  used = 0;
}

static void push(const void *value, size_t size) {
  memcpy(stack + used, value, size);
  used += 8;
}

static void push_pointer(const void *pointer) { push(&pointer, sizeof pointer); }

static void nine_arguments_arrive_in_order(void) {
  const double r[] = {1, 1, 4, 1}, u[] = {2, 0, 1, 0}, radii[] = {0.25, 0.75}, box[] = {0, 9, 0, 2};
  const uint32_t dimensions = 2;
  const uint64_t count = 2;
  double time = 0;
  int32_t a = 1, b = 2;
  begin();
  push(&dimensions, sizeof dimensions);
  push_pointer(r);
  push_pointer(u);
  push_pointer(radii);
  push(&count, sizeof count);
  push_pointer(box);
  push_pointer(&time);
  push_pointer(&a);
  push_pointer(&b);
  CHECK(next_collision_thunk((Function *)next_collision, stack, used) == 0);
  CHECK(time == (9 - 0.25 - 1) / 2 && a == 1 && b == -2);
}

static void a_status_comes_back(void) {
  const uint64_t count = 3;
  begin();
  push_pointer(NULL);
  push(&count, sizeof count);
  CHECK(shift_left_thunk((Function *)shift_left, stack, used) == CAROM_ERROR_BAD_POINTER);
}

int main(void) {
  nine_arguments_arrive_in_order();
  a_status_comes_back();
  return report();
}
