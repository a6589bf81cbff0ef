/* Starts, and worlds whose count changes. */
#include "check.h"

#define TEXT(literal) (const uint8_t *)literal, sizeof literal - 1

static uint64_t gas_start(double count, double packing) {
  uint64_t start = 0;
  CHECK(carom_start_new(TEXT("gas"), NULL, 0, &start) == 0);
  CHECK(carom_start_set(start, TEXT("Count"), &count, 1) == 0);
  CHECK(carom_start_set(start, TEXT("Packing"), &packing, 1) == 0);
  return start;
}

static void test_a_start_can_be_abandoned(void) {
  /* Finding that these do not fit would take many minutes. */
  enum { COUNT = 200000 };
  static double radii[COUNT];
  const uint64_t start = gas_start(COUNT, 0.95);
  double progress = -1;
  for (int k = 0; k < COUNT; k++) radii[k] = k % 2 ? 0.5 : 0.7;
  CHECK(carom_start_set(start, TEXT("Radius"), radii, COUNT) == 0);
  CHECK(carom_start_set(start, TEXT("Frame"), radii, 1) == CAROM_ERROR_BAD_VALUE);
  CHECK(carom_start_resume(start, 20, &progress) == 0 && progress == 0);
  CHECK(carom_start_set(start, TEXT("Seed"), radii, 1) == CAROM_ERROR_BAD_VALUE);
  CHECK(carom_start_free(start) == 0);
  CHECK(carom_start_resume(start, 20, &progress) == CAROM_ERROR_BAD_HANDLE);
}

static void test_a_world_is_whole_between_slices_while_it_drains(void) {
  enum { COUNT = 3000 };
  static double ids[COUNT], absorbed[7 * COUNT];
  const uint64_t start = gas_start(COUNT, 0.1);
  const int32_t walls[] = {-1, -2};
  const uint8_t yes = 1;
  const double dt = 30;
  double progress = 0;
  uint64_t world = 0, twin = 0, left[2], gone[2], collisions[2];
  CHECK(carom_start_take(start, &world) == 0 && carom_start_free(start) == 0);
  CHECK(carom_world_set_surface(world, walls, 2, NULL, NULL, NULL, &yes) == 0);
  CHECK(carom_world_copy(world, &twin) == 0 && carom_world_advance(twin, &dt, 0, &progress) == 0);
  CHECK(carom_world_advance(world, &dt, 1, &progress) == 0);
  for (int slice = 1; progress < 1; slice++) {
    CHECK(carom_world_resume(world, 1, &progress) == 0);
    if (slice % 4 == 0 || progress == 1) {
      CHECK(carom_world_get(world, TEXT("Id"), ids, COUNT, left) == 0);
      CHECK(carom_world_get(world, TEXT("Absorbed"), absorbed, 7 * COUNT, gone) == 0);
      CHECK(left[0] + gone[0] == COUNT);
    }
  }
  CHECK(carom_world_clock(world, NULL, &collisions[0]) == 0 && carom_world_clock(twin, NULL, &collisions[1]) == 0);
  CHECK(gone[0] > 100 && collisions[0] == collisions[1]);
  CHECK(carom_world_free(world) == 0 && carom_world_free(twin) == 0);
}

static void test_adding_and_removing(void) {
  const double cells = 3, r[] = {0.1, 0.1}, u[] = {0, 0}, point = 0;
  const int32_t first = 1;
  double ids[9];
  uint64_t start = 0, world = 0, extent[2];
  CHECK(carom_start_new(TEXT("crystal"), TEXT("square"), &start) == 0);
  CHECK(carom_start_set(start, TEXT("Cells"), &cells, 1) == 0);
  CHECK(carom_start_take(start, &world) == 0 && carom_start_free(start) == 0);
  CHECK(carom_world_add(world, r, u, &point, NULL, NULL, 1) == CAROM_ERROR_OVERLAP);
  CHECK(carom_world_remove(world, &first, 1) == 0);
  CHECK(carom_world_add(world, r, u, &point, NULL, NULL, 1) == 0);
  CHECK(carom_world_get(world, TEXT("Id"), ids, 9, extent) == 0 && extent[0] == 9 && ids[0] == 2 && ids[8] == 10);
  CHECK(carom_world_free(world) == 0);
}

static void test_a_compression_leaves_a_whole_world_at_each_slice(void) {
  const uint64_t start = gas_start(100, 0.1);
  const double wanted = 0.6, rate = 1e-2, limit = 1e8, dimer[] = {1, 2, 0.5, 0.6}, hot = 3, none = 0;
  double progress = 0, packing = 0.1, last, temperature;
  uint64_t world = 0, extent[2];
  CHECK(carom_start_set(start, TEXT("Bonds"), dimer, 4) == 0);
  CHECK(carom_start_take(start, &world) == 0 && carom_start_free(start) == 0);
  CHECK(carom_world_thermostat(world, &hot, &hot, 0) == 0);
  CHECK(carom_world_compress(world, &wanted, &none, &limit, 1, &progress) == CAROM_ERROR_BAD_VALUE);
  CHECK(carom_world_compress(world, &wanted, &rate, &limit, 1, &progress) == 0);
  do {
    last = packing;
    CHECK(carom_world_resume(world, 1, &progress) == 0);
    CHECK(carom_world_get(world, TEXT("Packing"), &packing, 1, extent) == 0 && packing > last - 1e-15);
    CHECK(carom_world_get(world, TEXT("Temperature"), &temperature, 1, extent) == 0 && near(temperature, 1));
  } while (progress < 1 && !failed);
  CHECK(near(packing, wanted) && carom_world_free(world) == 0);
}

int main(void) {
  test_a_compression_leaves_a_whole_world_at_each_slice();
  test_a_start_can_be_abandoned();
  test_a_world_is_whole_between_slices_while_it_drains();
  test_adding_and_removing();
  return report();
}
