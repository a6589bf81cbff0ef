#include <stdlib.h>

#include "check.h"

static const double open_box[] = {-INFINITY, INFINITY, -INFINITY, INFINITY};

static uint64_t gas(uint64_t count) {
  const double packing = 0.3, temperature = 1;
  uint64_t world = 0;
  CHECK(carom_world_gas(2, count, &packing, &temperature, NULL, NULL, NULL, 1, &world) == 0);
  return world;
}

static int same_state(uint64_t first, uint64_t second) {
  double r[2][200];
  CHECK(carom_world_state(first, r[0], NULL) == 0 && carom_world_state(second, r[1], NULL) == 0);
  return memcmp(r[0], r[1], sizeof r[0]) == 0;
}

static void a_cradle_reports_its_events(void) {
  const double r[] = {0, 0, 2, 0, 3, 0}, u[] = {1, 0, 0, 0, 0, 0}, radii[] = {0.5, 0.5, 0.5};
  double progress = 0, events[14], energy = 0;
  uint64_t world = 0, length = 0;
  CHECK(carom_world_new(2, r, u, radii, NULL, 3, open_box, NULL, &world) == 0);
  CHECK(carom_world_collide(world, 10, 1, 0, &progress) == 0 && progress == 1);
  CHECK(carom_world_results(world, NULL, 0, &length) == 0 && length == 14);
  CHECK(carom_world_results(world, events, 13, &length) == CAROM_ERROR_BAD_SIZE);
  CHECK(carom_world_results(world, events, 14, &length) == 0);
  CHECK(events[7] == 1 && events[8] == 2 && events[9] == 3);
  CHECK(carom_world_totals(world, &energy, NULL, NULL, NULL, NULL) == 0 && energy == 0.5);
  CHECK(carom_string_free(world) == CAROM_ERROR_BAD_HANDLE);
  CHECK(carom_world_free(world) == 0 && carom_world_free(world) == CAROM_ERROR_BAD_HANDLE);
}

static void budgets_threads_and_bytes_change_nothing(void) {
  const double dt = 60;
  double progress = 0;
  uint64_t whole = gas(100), pieces = 0, twins[2] = {0, 0}, length = 0;
  CHECK(carom_world_to_bytes(whole, NULL, 0, &length) == 0);
  uint8_t *bytes = (uint8_t *)malloc(length);
  CHECK(carom_world_to_bytes(whole, bytes, length, &length) == 0);
  CHECK(carom_world_from_bytes(bytes, length - 1, &pieces) == CAROM_ERROR_TRUNCATED_FILE);
  CHECK(carom_world_from_bytes(bytes, length, &pieces) == 0);
  free(bytes);
  CHECK(carom_world_copy(whole, &twins[0]) == 0 && carom_world_copy(whole, &twins[1]) == 0);

  CHECK(carom_world_advance(whole, &dt, 0, &progress) == 0 && progress == 1);
  int32_t status = carom_world_advance(pieces, &dt, 1, &progress);
  while (status == 0 && progress < 1) status = carom_world_resume(pieces, 1, &progress);
  CHECK(status == 0 && same_state(whole, pieces));
  status = carom_world_advance_all(twins, 2, &dt, 5, &progress);
  while (status == 0 && progress < 1) status = carom_world_resume_all(twins, 2, 5, &progress);
  CHECK(status == 0 && same_state(whole, twins[0]) && same_state(whole, twins[1]));

  CHECK(!carom_world_free(whole) && !carom_world_free(pieces));
  CHECK(!carom_world_free(twins[0]) && !carom_world_free(twins[1]));
}

static void a_table_holds_a_point(void) {
  const double r[] = {0.3, 0}, u[] = {1, 0}, side = 1, radius = 0.25;
  const double bad_disk[] = {CAROM_OBSTACLE_DISK, 3, 0, 0};
  double table[32], progress = 0, time = 0;
  uint64_t world = 0, length = 0;
  CHECK(carom_table_sinai(&side, &radius, table, 32, &length) == 0);
  CHECK(carom_world_new(2, r, u, NULL, NULL, 1, open_box, NULL, &world) == 0);
  CHECK(carom_world_set_obstacles(world, bad_disk, 4) == CAROM_ERROR_BAD_SIZE);
  CHECK(carom_world_set_obstacles(world, table, length) == 0);
  CHECK(carom_world_collide(world, 2, 0, 0, &progress) == 0);
  CHECK(carom_world_clock(world, &time, NULL) == 0 && near(time, 0.45));
  CHECK(carom_world_free(world) == 0);
}

static void abandoned_work_is_not_reported_as_done(void) {
  const double packing = 0.3, one = 1, half = 0.5, ages = 1e9;
  double progress = 0;
  uint64_t world = 0;
  CHECK(carom_world_gas(2, 50, &packing, &one, NULL, NULL, NULL, 0, &world) == 0);
  CHECK(carom_world_pressure(world, &ages, 1, &progress) == 0 && progress < 1);
  CHECK(carom_world_set_restitution(world, &half) == 0);
  CHECK(carom_world_resume(world, 1, &progress) == CAROM_ERROR_ABANDONED && progress < 1);
  CHECK(carom_world_advance(world, &one, 0, &progress) == 0 && progress == 1);
  CHECK(carom_world_resume(world, 1, &progress) == 0 && progress == 1);
  CHECK(carom_world_free(world) == 0);
}

static int32_t get(uint64_t world, const char *name, double *values, uint64_t capacity, uint64_t *extent) {
  return carom_world_get(world, (const uint8_t *)name, strlen(name), values, capacity, extent);
}

static int32_t set(uint64_t world, const char *name, const double *values, uint64_t columns) {
  return carom_world_set(world, (const uint8_t *)name, strlen(name), values, 1, columns);
}

static void properties_go_by_name(void) {
  const double gravity[] = {0, -2};
  double values[200] = {0}, r[200];
  uint64_t world = gas(100), extent[2] = {0, 0};
  CHECK(get(world, "Position", values, 199, extent) == 0 && values[0] == 0);
  CHECK(extent[0] == 100 && extent[1] == 2);
  CHECK(get(world, "Position", values, 200, extent) == 0 && carom_world_state(world, r, NULL) == 0);
  CHECK(memcmp(values, r, sizeof r) == 0);

  CHECK(set(world, "Gravity", gravity, 2) == 0);
  CHECK(set(world, "Gravity", gravity, 1) == CAROM_ERROR_BAD_SIZE);
  CHECK(get(world, "Gravity", values, 2, extent) == 0 && values[0] == 0 && values[1] == -2);
  CHECK(set(world, "Time", gravity, 1) == CAROM_ERROR_READ_ONLY && message_has("advance"));
  CHECK(get(world, "Colour", NULL, 0, extent) == CAROM_ERROR_BAD_VALUE && message_has("Gravity"));
  CHECK(carom_world_free(world) == 0);
}

static void a_shaken_belt_bears_a_disk(void) {
  const double r[] = {0, 0.5}, u[] = {0, 0}, radius = 0.5, box[] = {-INFINITY, INFINITY, 0, INFINITY};
  const double gravity[] = {0, -2}, belt[] = {3, 0}, one = 1, small = 1e-3, dt = 9;
  const int32_t floor_number = -3;
  double progress = 0, contact[6], velocity[2];
  uint64_t world = 0, length = 0;
  CHECK(carom_world_new(2, r, u, &radius, NULL, 1, box, NULL, &world) == 0);
  CHECK(carom_world_set_gravity(world, gravity) == 0);
  CHECK(carom_world_set_surface(world, &floor_number, 1, NULL, &one, gravity, NULL) == CAROM_ERROR_BAD_VALUE);
  CHECK(carom_world_set_surface(world, &floor_number, 1, NULL, &one, belt, NULL) == 0);
  CHECK(carom_world_advance(world, &dt, 0, &progress) == 0);
  CHECK(carom_world_state(world, NULL, velocity) == 0 && fabs(velocity[0] - 1) < 1e-9);
  CHECK(carom_world_contacts(world, contact, 6, &length) == 0 && length == 6);
  CHECK(contact[0] == 1 && contact[1] == -3 && contact[3] == 1 && fabs(contact[5] - 2) < 1e-6);

  /* A quarter into a period the floor is at its highest, and slows at 4 pi^2 times the amplitude. */
  const double quarter = 9.25;
  CHECK(carom_world_shake_wall(world, -4, &small, &one) == CAROM_ERROR_UNSUPPORTED);
  CHECK(carom_world_shake_wall(world, -3, &small, &one) == 0);
  CHECK(carom_world_advance(world, &quarter, 0, &progress) == 0);
  CHECK(carom_world_contacts(world, contact, 6, &length) == 0 && fabs(contact[5] - 1.9605) < 1e-3);
  CHECK(carom_world_free(world) == 0);
}

static void too_many_balls_are_refused_before_they_are_read(void) {
  uint64_t world = 7;
  CHECK(carom_world_new(2, open_box, open_box, NULL, NULL, 1 << 30, open_box, NULL, &world) ==
        CAROM_ERROR_TOO_LARGE);
  CHECK(world == 7 && message_has("limit"));
}

int main(void) {
  a_cradle_reports_its_events();
  budgets_threads_and_bytes_change_nothing();
  a_table_holds_a_point();
  abandoned_work_is_not_reported_as_done();
  properties_go_by_name();
  a_shaken_belt_bears_a_disk();
  too_many_balls_are_refused_before_they_are_read();
  return report();
}
