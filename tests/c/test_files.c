/* File names are UTF-8 on every system. */
#include "check.h"

#ifdef _WIN32
#include <wchar.h>
#endif

static const char name[] = "carom-\xc3\xa9t\xc3\xa9 \xe6\xb3\xa2.carom";

/* By the system's own spelling of the name, so that a garbled one would not be found. */
static int remove_the_file(void) {
#ifdef _WIN32
  return _wremove(L"carom-\x00e9t\x00e9 \x6ce2.carom");
#else
  return remove(name);
#endif
}

int main(void) {
  const uint8_t *path = (const uint8_t *)name;
  const double r[] = {0.25, 0.5}, u[] = {1, 0}, box[] = {0, 1, 0, 1}, dt = 0.5;
  double position[2], progress;
  uint64_t world = 0, loaded = 0;
  CHECK(carom_world_new(2, r, u, NULL, NULL, 1, box, NULL, &world) == 0);
  CHECK(carom_world_save(world, path, strlen(name)) == 0);
  CHECK(carom_world_advance(world, &dt, 0, &progress) == 0);
  CHECK(carom_world_save(world, path, strlen(name)) == 0);
  CHECK(carom_world_load(path, strlen(name), &loaded) == 0);
  CHECK(carom_world_state(loaded, position, NULL) == 0 && position[0] == 0.75);
  CHECK(carom_world_free(loaded) == 0 && carom_world_free(world) == 0);
  CHECK(remove_the_file() == 0);
  CHECK(carom_world_load(path, strlen(name), &loaded) == CAROM_ERROR_FILE_ACCESS);
  CHECK(message_has(name));
  return report();
}
