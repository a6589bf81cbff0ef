/* A library that is not carom, for testing the Octave bridge. */
#include <stdint.h>

int32_t echo_int32(int32_t value) { return value; }
uint32_t echo_uint32(uint32_t value) { return value; }
uint64_t low_byte(uint64_t value) { return value & 255; }
int32_t is_null(const double *values) { return values == 0; }
int32_t answer(void) { return 42; }
void nothing(void) {}

int32_t twice(double *reals, const uint8_t *untouched, int32_t *integers, int32_t count) {
  (void)untouched;
  for (int32_t i = 0; i < count; i++) {
    reals[i] *= 2;
    integers[i] *= 2;
  }
  return count;
}

/* A thunk, as MATLAB calls one. It adds 1000, to show that the call came this way. */
int32_t int32int32Thunk(void function(void), const char *callstack, int size) {
  (void)size;
  return ((int32_t (*)(int32_t))function)(*(const int32_t *)callstack) + 1000;
}
