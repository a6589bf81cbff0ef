/*
 * carom: things that reflect, computed exactly.
 * Generated from src/ffi by `make bindings`; edit the Rust, not this file.
 *
 * Rules for every function:
 *
 * - A function returns 0 on success and an `enum carom_error` value otherwise. After a failure,
 *   `carom_last_error` has the message, and the outputs are untouched.
 * - The caller owns all buffers. Each must be as long as its description says, and an output may
 *   overlap no other buffer unless its description allows it. Null is fine with length 0.
 * - A double is always passed by pointer, because MATLAB cannot pass one by value without a
 *   compiler.
 * - `dimensions` is 1, 2 or 3, and a ball's coordinates are adjacent: x1 y1 x2 y2 ...
 * - `box` is xmin xmax ymin ymax, then zmin zmax. An infinite side is open.
 * - `a` and `b` name the two parties to a collision. `a` is a ball's id, which is its position in
 *   the list of balls, from 1, unless balls have left. `b` is a ball's id if it is above 0, and
 *   nothing if it is 0. From -1 to -6 it is the wall at box[-b - 1]: -1 xmin, -2 xmax, -3 ymin,
 *   -4 ymax, -5 zmin, -6 zmax. Obstacle k, counted from 1, is -(6 + k).
 * - A function that gets a list of unknown length takes the buffer's `capacity`, and writes the
 *   list's `length`. Capacity 0 asks for the length alone, and any other capacity must be enough.
 * - Runs and measurements are "long work". Such a function takes a time budget in `milliseconds`,
 *   0 for no limit, and writes its `progress`, which is 1 only once the work is done. Until then,
 *   call `carom_world_resume` to continue; the world is valid throughout. `carom_world_results`
 *   then gets the results. Starting other long work on that world replaces the unfinished work,
 *   and any change to the world abandons it.
 * - An object is known by a handle, never 0, which is valid until it is freed. A stale handle or
 *   one of the wrong kind is an error. Any thread may use any handle; calls on one object run one
 *   at a time.
 * - A function stays as it is in later releases, unless its name begins `carom_internal_`. Those
 *   functions are for carom's own .m code.
 */

#ifndef CAROM_H
#define CAROM_H

#include <stdint.h>

/**
 * The kind of obstacle that is a disk. Its numbers are x y radius.
 */
#define CAROM_OBSTACLE_DISK 1

/**
 * The kind of obstacle that is a sphere. Its numbers are x y z radius.
 */
#define CAROM_OBSTACLE_SPHERE 2

/**
 * The kind of obstacle that is a line segment. Its numbers are x1 y1 x2 y2.
 */
#define CAROM_OBSTACLE_SEGMENT 3

/**
 * The kind of obstacle that is a circular arc. Its numbers are x y radius from to, where the last
 * two are angles in degrees, anticlockwise.
 */
#define CAROM_OBSTACLE_ARC 4

/**
 * The kind of obstacle that is an ellipse. Its numbers are x y a b, where a and b are the
 * semi-axes.
 */
#define CAROM_OBSTACLE_ELLIPSE 5

/**
 * The kind of obstacle that is a polygon. Its numbers are x1 y1 x2 y2 x3 y3 and so on.
 */
#define CAROM_OBSTACLE_POLYGON 6

/**
 * The kind of obstacle that is a triangle mesh. It has nine numbers for each triangle: x y z of
 * each corner.
 */
#define CAROM_OBSTACLE_MESH 7

/**
 * The kind of obstacle that is a tube with open ends. Its numbers are x1 y1 z1 x2 y2 z2 radius.
 */
#define CAROM_OBSTACLE_CYLINDER 8

/**
 * The kind of obstacle that is an open spline. Its numbers are x1 y1 x2 y2 and so on.
 */
#define CAROM_OBSTACLE_CURVE 9

/**
 * The kind of obstacle that is a closed spline. Its numbers are x1 y1 x2 y2 x3 y3 and so on.
 */
#define CAROM_OBSTACLE_LOOP 10

/**
 * The kind of obstacle that is a parametric curve. Its numbers are x y at the start, and then x y
 * at eight points in each span of the parameter. Those lie at the fractions (1 - cos(k pi / 8)) /
 * 2 of the span, for k from 1 to 8.
 */
#define CAROM_OBSTACLE_TRACE 11

/**
 * A `tuning` for a string, which says that `value` is the speed of the waves.
 */
#define CAROM_TUNING_SPEED 0

/**
 * A `tuning` for a string, which says that `value` is the frequency of the lowest mode.
 */
#define CAROM_TUNING_FREQUENCY 1

/**
 * A `tuning` for a string, which says that `value` is the tension.
 */
#define CAROM_TUNING_TENSION 2

/**
 * The version of the interface in this header. It rises when a release adds functions; those
 * that were there before never change.
 */
#define CAROM_ABI_VERSION 3

/**
 * Why a call failed. The numbers are the C statuses, and never change.
 */
enum carom_error {
  /**
   * A fault in carom itself. Please report it.
   */
  CAROM_ERROR_INTERNAL = 1,
  /**
   * A null or misaligned pointer.
   */
  CAROM_ERROR_BAD_POINTER = 2,
  /**
   * A handle that is stale, of the wrong kind, or was never given out.
   */
  CAROM_ERROR_BAD_HANDLE = 3,
  /**
   * A wrong number of dimensions or elements.
   */
  CAROM_ERROR_BAD_SIZE = 4,
  /**
   * NaN or an infinity where a finite number is needed.
   */
  CAROM_ERROR_NOT_FINITE = 5,
  /**
   * A number outside its allowed range.
   */
  CAROM_ERROR_BAD_VALUE = 6,
  /**
   * A count or a magnitude past a stated limit, or more memory than the system will give.
   */
  CAROM_ERROR_TOO_LARGE = 7,
  /**
   * A box whose sides are out of order, or too close together.
   */
  CAROM_ERROR_BAD_BOX = 8,
  /**
   * A ball that starts outside the box.
   */
  CAROM_ERROR_OUTSIDE_BOX = 9,
  /**
   * A ball that starts inside another ball, or across an obstacle.
   */
  CAROM_ERROR_OVERLAP = 10,
  /**
   * Collisions without end while no time passes, as when a ball is wedged between two walls.
   */
  CAROM_ERROR_STUCK = 11,
  /**
   * A moving wall, obstacle or ball of infinite mass that leaves the balls no room.
   */
  CAROM_ERROR_CRUSHED = 12,
  /**
   * A gas, crystal or packing that is too dense to be laid out.
   */
  CAROM_ERROR_TOO_DENSE = 13,
  /**
   * Features that cannot be combined, or a measurement that does not apply.
   */
  CAROM_ERROR_UNSUPPORTED = 14,
  /**
   * A file that cannot be opened, read or written.
   */
  CAROM_ERROR_FILE_ACCESS = 15,
  /**
   * A file or bytes in a different format from the one expected, such as a checkpoint.
   */
  CAROM_ERROR_FOREIGN_FILE = 16,
  /**
   * A checkpoint or another file that ends early.
   */
  CAROM_ERROR_TRUNCATED_FILE = 17,
  /**
   * A checkpoint that has been damaged, or another file that is malformed or ambiguous.
   */
  CAROM_ERROR_CORRUPT_FILE = 18,
  /**
   * A checkpoint in a format from a later release.
   */
  CAROM_ERROR_NEWER_FILE = 19,
  /**
   * In C, an unfinished run or measurement that was ended by a change to its world.
   */
  CAROM_ERROR_ABANDONED = 20,
  /**
   * An attempt to set a property that can only be read.
   */
  CAROM_ERROR_READ_ONLY = 21,
  /**
   * A run to a number of collisions that could neither find the next collision nor prove that
   * there is none, or a run to the last collision that reached its limit first.
   */
  CAROM_ERROR_GAVE_UP = 22,
};

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Computes the position and velocity of a point ball in a box at each of `count` `times` from now,
 * which may be negative, in closed form. `r_out` and `u_out` each get `dimensions * count`
 * numbers. With `count` 1, `r_out` may be `r` and `u_out` may be `u`. At the instant of a bounce
 * the state is the one after it.
 */
int32_t step_ball(uint32_t dimensions,
                  const double *r,
                  const double *u,
                  const double *box,
                  const double *times,
                  uint64_t count,
                  double *r_out,
                  double *u_out);

/**
 * Finds the earliest collision among `count` balls with positions `r` and velocities `u`. `radii`
 * holds one radius per ball, or is null for points, which collide only with walls. With radii the
 * limit is 10,000 balls.
 *
 * On entry, `a` and `b` hold the pair that collided last, which is left out of the search, or 0
 * for none. On return they hold the next pair, and `t_next` holds the time until it collides. If
 * nothing will collide, `t_next` is infinite, `a` is 1 and `b` is 0.
 */
int32_t next_collision(uint32_t dimensions,
                       const double *r,
                       const double *u,
                       const double *radii,
                       uint64_t count,
                       const double *box,
                       double *t_next,
                       int32_t *a,
                       int32_t *b);

/**
 * Writes to `u` the two components of a velocity with this `speed`, directed at `degrees`
 * anticlockwise from +x. It is exact at multiples of 45 degrees.
 */
int32_t carom_launch_velocity(const double *speed, const double *degrees, double *u);

/**
 * Fails with `CAROM_ERROR_TOO_LARGE` if a world cannot hold `count` balls.
 */
int32_t carom_internal_check_ball_count(uint64_t count);

/**
 * Fails with `CAROM_ERROR_TOO_LARGE` if an argument or a result cannot hold `count` numbers. The
 * message calls it by the UTF-8 `name`.
 */
int32_t carom_internal_check_element_count(const uint8_t *name,
                                           uint64_t name_length,
                                           uint64_t count);

/**
 * Gets a list of UTF-8 text, with a line for each kind of obstacle in order. A line has the kind's
 * name, the number of coordinates in one of its points, and the numbers of radii and then of
 * angles that follow its points.
 */
int32_t carom_internal_obstacle_kinds(uint8_t *utf8, uint64_t capacity, uint64_t *length);

/**
 * Gets polylines for drawing the world's obstacles, as a list of x y z. Three NaNs end each line.
 */
int32_t carom_internal_outlines(uint64_t world,
                                double *points,
                                uint64_t capacity,
                                uint64_t *length);

/**
 * Gets a list with a flag for each obstacle: 1 if it is closed and contains no ball, so that a
 * picture may fill it in.
 */
int32_t carom_internal_solids(uint64_t world, uint8_t *flags, uint64_t capacity, uint64_t *length);

/**
 * Gets a list of four numbers for each surface that is heated, moves or absorbs: its `b`, its
 * temperature or 0, 1 if it moves, and 1 if it absorbs.
 */
int32_t carom_internal_special_surfaces(uint64_t world,
                                        double *numbers,
                                        uint64_t capacity,
                                        uint64_t *length);

/**
 * Copies the message of this thread's latest failure into `utf8`, with a closing NUL, cut at a
 * whole character if it does not fit in `capacity` bytes. `length` gets the length of the whole
 * message without the NUL. The message stays until another call fails.
 */
int32_t carom_last_error(uint8_t *utf8, uint64_t capacity, uint64_t *length);

/**
 * Copies the identifier of this thread's latest failure, such as "carom:outsideBox", into `utf8`.
 * `capacity` and `length` are as for `carom_last_error`.
 */
int32_t carom_last_error_identifier(uint8_t *utf8, uint64_t capacity, uint64_t *length);

/**
 * Sets the reflection coefficients of a string's left and right ends, from the two `reflections`.
 * Each multiplies the waves that reflect there: -1 is a fixed end, 0 absorbs, and 1 is a free end.
 * If an end does not start at height 0, make the string with that end free.
 *
 * A string with an end between -1 and 1, with joints or with a drive is defined only between its
 * ends and from time 0 on. It has no modes and no audio, unless it has damping.
 */
int32_t carom_string_set_ends(uint64_t string, const double *reflections);

/**
 * Divides a string into sections of different density, at `count` joints whose positions `x`
 * increase. `densities` holds `count + 1` values, from left to right. The string must have been
 * made with `CAROM_TUNING_TENSION`.
 */
int32_t carom_string_set_joints(uint64_t string,
                                const double *x,
                                const double *densities,
                                uint64_t count);

/**
 * Drives a string's left end, so that its height is amplitude sin(2 pi frequency t).
 */
int32_t carom_string_drive_by_sine(uint64_t string,
                                   const double *amplitude,
                                   const double *frequency);

/**
 * Drives a string's left end through `count` heights `y` at the increasing times `t`. The height
 * is interpolated linearly between those times, and is constant before and after them.
 */
int32_t carom_string_drive_by_points(uint64_t string,
                                     const double *t,
                                     const double *y,
                                     uint64_t count);

/**
 * Drives a string's left end by a sampled function of time, and holds it still after the time
 * `until`. `y` holds the function's values at `count` evenly spaced times from 0 to `until`, which
 * are interpolated linearly. Unlike the points of `carom_string_drive_by_points`, the samples are
 * refused if they are too sparse to follow the function to 1e-3 of its largest value.
 */
int32_t carom_string_drive_by_samples(uint64_t string,
                                      const double *until,
                                      const double *y,
                                      uint64_t count);

/**
 * Sets a string's `damping`, so that y_tt + 2 damping y_t = speed^2 y_xx. A damped string may be
 * driven, but can have no joints, and no end with a reflection coefficient between -1 and 1. It is
 * defined only between its ends and from time 0 on.
 */
int32_t carom_string_set_damping(uint64_t string, const double *damping);

/**
 * Sets a string's starting velocity so that its whole shape travels in one `direction`: 1 for
 * right, or -1 for left. The string must have been made at rest.
 */
int32_t carom_string_set_direction(uint64_t string, int32_t direction);

/**
 * Makes a string with heights `y` and velocities `v` at `count` points `x`, which increase from
 * its left end to its right. A repeated `x` makes a jump in velocity. `tuning` is one of the
 * `CAROM_TUNING_` constants, and says what `value` is. `density` is the mass per unit length, or
 * null for 1. `free_ends` holds a flag for the left end and one for the right, or is null for two
 * fixed ends. Free the string with `carom_string_free`.
 */
int32_t carom_string_new(const double *x,
                         const double *y,
                         const double *v,
                         uint64_t count,
                         uint32_t tuning,
                         const double *value,
                         const double *density,
                         const uint8_t *free_ends,
                         uint64_t *string);

/**
 * Makes a string pulled into a triangle, with its peak of `height` at `fraction` of its `length`.
 * The other arguments are as for `carom_string_new`.
 */
int32_t carom_string_pluck(const double *fraction,
                           const double *height,
                           const double *length,
                           uint32_t tuning,
                           const double *value,
                           const double *density,
                           const uint8_t *free_ends,
                           uint64_t *string);

/**
 * Makes a flat string that is struck: a part of it starts with `velocity`. That part has this
 * `width` and is centred on `fraction`, both of which are fractions of the `length`. The other
 * arguments are as for `carom_string_new`.
 */
int32_t carom_string_strike(const double *fraction,
                            const double *width,
                            const double *velocity,
                            const double *length,
                            uint32_t tuning,
                            const double *value,
                            const double *density,
                            const uint8_t *free_ends,
                            uint64_t *string);

/**
 * Frees a string. Freeing it again is an error.
 */
int32_t carom_string_free(uint64_t string);

/**
 * Gets a string's `tension` and `damping`, each of which may be null, and a list of its
 * `densities` from left to right.
 */
int32_t carom_string_material(uint64_t string,
                              double *tension,
                              double *damping,
                              double *densities,
                              uint64_t capacity,
                              uint64_t *length);

/**
 * Computes a resonance curve. For each of `count` `frequencies` of a sine that drives the string's
 * left end, `gains` gets the largest steady-state amplitude along the string, divided by the
 * drive's amplitude.
 */
int32_t carom_internal_string_resonance(uint64_t string,
                                        const double *frequencies,
                                        uint64_t count,
                                        double *gains);

/**
 * Gets the `time` that a wave takes from one end of a string to the other.
 */
int32_t carom_string_crossing_time(uint64_t string, double *time);

/**
 * Gets a string's length, the speed of its waves up to the first joint, its fundamental frequency
 * and its energy at time 0. The frequency is NaN if there are joints, or if an end reflects
 * nothing. Any output may be null.
 */
int32_t carom_string_properties(uint64_t string,
                                double *length,
                                double *speed,
                                double *frequency,
                                double *energy);

/**
 * Computes the string's height `y` at each position `x` and time `t`, and the two travelling waves
 * that add up to it. `x` may lie past the ends, unless the string has damping, a drive, joints or
 * an absorbing end. Each output gets `x_count * t_count` numbers: every time at the first
 * position, then every time at the second, and so on. `rightward` and `leftward` may each be null.
 */
int32_t carom_string_displacement(uint64_t string,
                                  const double *x,
                                  uint64_t x_count,
                                  const double *t,
                                  uint64_t t_count,
                                  double *y,
                                  double *rightward,
                                  double *leftward);

/**
 * Computes the string's transverse velocity `v` at each position `x` and time `t`, laid out as for
 * `carom_string_displacement`.
 */
int32_t carom_string_velocity(uint64_t string,
                              const double *x,
                              uint64_t x_count,
                              const double *t,
                              uint64_t t_count,
                              double *v);

/**
 * Gets a string's lowest `count` normal modes. Each is (a cos wt + b sin wt) sin kx, with w = 2 pi
 * frequency and k = w / speed. If the left end is free, cos kx replaces sin kx. Any output may be
 * null.
 *
 * With damping g, each mode decays as exp(-g t), and (k speed)^2 = w^2 + g^2. An overdamped mode
 * has frequency 0, and its bracket is a cosh ut + b sinh ut with u^2 = g^2 - (k speed)^2, or a + b
 * t if u is 0.
 */
int32_t carom_string_modes(uint64_t string,
                           uint64_t count,
                           double *a,
                           double *b,
                           double *frequencies,
                           double *energies);

/**
 * Computes the first `seconds` of the string's sound as a list of samples, scaled to a peak of
 * 0.9. Each setting may be null for its default. `sample_rate` is 44100 by default. `decay` is the
 * time in seconds for the lowest mode to fall by 60 dB; by default it is 3, or infinite for a
 * string with damping. `pickup` is where the string is heard, as a fraction of its length, and is
 * 0.29 by default. `stiffness` is the inharmonicity coefficient, and is 0 by default.
 */
int32_t carom_string_audio(uint64_t string,
                           const double *seconds,
                           const double *sample_rate,
                           const double *decay,
                           const double *pickup,
                           const double *stiffness,
                           double *samples,
                           uint64_t capacity,
                           uint64_t *length);

/**
 * Moves each of `count` values one place to the left, in place: 1 2 3 becomes 2 3 1.
 */
int32_t shift_left(double *values, uint64_t count);

/**
 * Moves each of `count` values one place to the right, in place: 1 2 3 becomes 3 1 2.
 */
int32_t shift_right(double *values, uint64_t count);

/**
 * Checks `length` numbers that describe obstacles. Each obstacle is written as its kind (a
 * `CAROM_OBSTACLE_` constant), the count of numbers that follow, and then those numbers.
 */
int32_t carom_obstacles_check(const double *obstacles, uint64_t length);

/**
 * Gets the Sinai billiard, a square with a disk at its middle, centred on the origin. It comes as
 * a list of obstacles, laid out as for `carom_obstacles_check`.
 */
int32_t carom_table_sinai(const double *side,
                          const double *radius,
                          double *obstacles,
                          uint64_t capacity,
                          uint64_t *length);

/**
 * Gets the stadium billiard as a list of obstacles, centred on the origin: two half circles joined
 * by straight sides along x. If `flat_length` is 0 it is a circle.
 */
int32_t carom_table_stadium(const double *flat_length,
                            const double *radius,
                            double *obstacles,
                            uint64_t capacity,
                            uint64_t *length);

/**
 * Gets the mushroom billiard as a list of obstacles: a half circle above the origin, on a
 * rectangular stem below it.
 */
int32_t carom_table_mushroom(const double *cap_radius,
                             const double *stem_width,
                             const double *stem_height,
                             double *obstacles,
                             uint64_t capacity,
                             uint64_t *length);

/**
 * Gets a closed Galton board of 1 to 500 rows as a list of obstacles, centred on the origin: its
 * case, its dividers, and then its pegs.
 */
int32_t carom_table_galton(uint32_t rows,
                           const double *spacing,
                           const double *peg_radius,
                           double *obstacles,
                           uint64_t capacity,
                           uint64_t *length);

/**
 * Gets the cardioid billiard, the curve r = 1 + cos(angle), as a list of obstacles.
 */
int32_t carom_table_cardioid(double *obstacles, uint64_t capacity, uint64_t *length);

/**
 * Reads a mesh from the STL or OBJ file at a UTF-8 `path`, and multiplies its coordinates by
 * `scale`. It comes as a list of `numbers`, laid out as for `carom_obstacles_check`.
 */
int32_t carom_mesh_read(const uint8_t *path,
                        uint64_t path_length,
                        const double *scale,
                        double *numbers,
                        uint64_t capacity,
                        uint64_t *length);

/**
 * Gets the `CAROM_ABI_VERSION` that the library was built with.
 */
int32_t carom_abi_version(uint32_t *version);

/**
 * Sets the velocity of every ball, from `dimensions * count` numbers.
 */
int32_t carom_world_set_velocities(uint64_t world, const double *u);

/**
 * Sets the acceleration due to gravity, a vector.
 */
int32_t carom_world_set_gravity(uint64_t world, const double *gravity);

/**
 * Sets the coefficient of restitution between balls, from 0 to 1: the fraction of their relative
 * normal speed that remains after a collision.
 */
int32_t carom_world_set_restitution(uint64_t world, const double *share);

/**
 * Sets the coefficient of restitution, from 0 to 1, for a collision with a wall or an obstacle.
 */
int32_t carom_world_set_wall_restitution(uint64_t world, const double *share);

/**
 * Sets the rest speed. Restitution never slows a rebound below it. Bodies that are pressed
 * together, and rebound no faster than it, stay in lasting contact.
 */
int32_t carom_world_set_rest_speed(uint64_t world, const double *speed);

/**
 * Replaces the obstacles with those in `length` numbers, laid out as for `carom_obstacles_check`.
 * An obstacle that is unchanged keeps its settings.
 */
int32_t carom_world_set_obstacles(uint64_t world, const double *obstacles, uint64_t length);

/**
 * Moves wall `b` along its axis at `velocity`, until told otherwise.
 */
int32_t carom_world_move_wall(uint64_t world, int32_t b, const double *velocity);

/**
 * Makes wall `b` a thermal wall at `temperature`: balls leave it with random velocities, drawn
 * from `seed`. A temperature of 0 makes it an ordinary wall again. Worlds with the same seed get
 * the same random numbers, so give each replica its own "DefaultSeed", from `carom_world_get`.
 */
int32_t carom_world_heat_wall(uint64_t world, int32_t b, const double *temperature, uint64_t seed);

/**
 * Sets an Andersen thermostat: at random times, with this `rate`, each ball gets a new random
 * velocity at `temperature`, drawn from `seed`. A rate of 0 turns it off. For the choice of seed,
 * see `carom_world_heat_wall`.
 */
int32_t carom_world_thermostat(uint64_t world,
                               const double *temperature,
                               const double *rate,
                               uint64_t seed);

/**
 * Shakes wall `b` along its axis by `amplitude * sin(2 pi frequency t)`, with `t` the time from now.
 */
int32_t carom_world_shake_wall(uint64_t world,
                               int32_t b,
                               const double *amplitude,
                               const double *frequency);

/**
 * Sets properties of the `count` walls and obstacles in `b`: the coefficient of `restitution`, the
 * coefficient of `friction`, the velocity (a vector) at which the surface is `sliding` along
 * itself like a belt, and a flag for `absorbing` the balls that hit it. A property whose pointer
 * is null stays as it is.
 */
int32_t carom_world_set_surface(uint64_t world,
                                const int32_t *b,
                                uint64_t count,
                                const double *restitution,
                                const double *friction,
                                const double *sliding,
                                const uint8_t *absorbing);

/**
 * Sets the potential `energy` that a point ball has inside each of the `count` closed obstacles in
 * `b`. A point is transmitted if its kinetic energy along the normal exceeds the potential step,
 * and is otherwise reflected. An infinite energy makes an obstacle solid again.
 */
int32_t carom_world_set_energy(uint64_t world,
                               const int32_t *b,
                               uint64_t count,
                               const double *energy);

/**
 * Adds `count` balls with positions `r` and velocities `u`. They get the ids after the highest so
 * far, and come after the other balls. `radii`, `masses` and `species` each hold one value per new
 * ball. If one of these is null, the new balls get the value that the world's balls have in
 * common, ignoring balls of infinite mass. If there is no common value the call is refused, except
 * that the species is then 1 if no setting depends on species.
 *
 * This function, `carom_world_add_named` and the sources of `carom_world_pour` make a world's
 * count grow. A program that uses them must call `carom_world_size` again before
 * `carom_world_state`, `carom_world_balls` and `carom_world_set_velocities`, which take no
 * capacity, or else use `carom_world_get` and `carom_world_set`.
 */
int32_t carom_world_add(uint64_t world,
                        const double *r,
                        const double *u,
                        const double *radii,
                        const double *masses,
                        const double *species,
                        uint64_t count);

/**
 * Removes the balls with these `count` ids. The others keep their ids and their order, and the
 * property "Id" lists them.
 */
int32_t carom_world_remove(uint64_t world, const int32_t *ids, uint64_t count);

/**
 * Gets the property with this UTF-8 `name`, as in .m code: "Position", "Gravity" and so on.
 * `extent` gets two numbers, its rows and its columns. `values` gets the property row by row if it
 * fits in `capacity` numbers, and is otherwise left untouched, so compare `extent` with
 * `capacity`.
 *
 * "Obstacles" is laid out as for `carom_obstacles_check`. "Absorbed" has a row for each absorbed
 * ball: the time, `a`, `b`, its position and its velocity. Setting it to no numbers empties it.
 * "AbsorbedBalls" has each absorbed ball's radius, mass and species. "Moving" has a row for each
 * surface that moves: its `b`, its centre, its velocity and its spin. "DefaultSeed" is a seed
 * computed from the balls and the clock.
 *
 * Where "Steps" depend on species, each row has two species, a range and an energy. A row with a
 * range of 1 and an energy of 0 is not a potential step, and only records how many species there
 * are.
 */
int32_t carom_world_get(uint64_t world,
                        const uint8_t *name,
                        uint64_t name_length,
                        double *values,
                        uint64_t capacity,
                        uint64_t *extent);

/**
 * Sets the property with this `name` from `rows * columns` numbers, row by row.
 */
int32_t carom_world_set(uint64_t world,
                        const uint8_t *name,
                        uint64_t name_length,
                        const double *values,
                        uint64_t rows,
                        uint64_t columns);

/**
 * Gets one property of the balls in `count` `rows`, which count from 1. The UTF-8 `name` is
 * "Position", "Velocity", "Spin", "Radius", "Mass", "Density" or "Species". `values` must hold
 * `capacity` numbers, which must be exactly as many as those rows have. The cost does not depend
 * on how many other balls there are.
 */
int32_t carom_world_get_rows(uint64_t world,
                             const uint8_t *name,
                             uint64_t name_length,
                             const int32_t *rows,
                             uint64_t count,
                             double *values,
                             uint64_t capacity);

/**
 * Sets one property of the balls in `count` `rows`, which count from 1, from `length` numbers, row
 * by row. The names are those of `carom_world_get_rows`. The cost does not depend on how many
 * other balls there are.
 */
int32_t carom_world_set_rows(uint64_t world,
                             const uint8_t *name,
                             uint64_t name_length,
                             const int32_t *rows,
                             uint64_t count,
                             const double *values,
                             uint64_t length);

/**
 * Makes a world of `count` balls, at most 16 million, with positions `r` and velocities `u`.
 * `radii` holds one radius per ball, or is null for points. `masses` holds one mass per ball, or
 * is null for mass 1. `periodic` holds a flag per axis, or is null if no axis is periodic. Free
 * the world with `carom_world_free`.
 */
int32_t carom_world_new(uint32_t dimensions,
                        const double *r,
                        const double *u,
                        const double *radii,
                        const double *masses,
                        uint64_t count,
                        const double *box,
                        const uint8_t *periodic,
                        uint64_t *world);

/**
 * Makes a gas of `count` balls at the packing fraction `packing`, in a line, square or cube with a
 * corner at the origin. The velocities have a Maxwell distribution at exactly `temperature`, with
 * no net momentum. `radii`, `masses` and `periodic` are as for `carom_world_new`, except that null
 * radii mean diameter 1.
 */
int32_t carom_world_gas(uint32_t dimensions,
                        uint64_t count,
                        const double *packing,
                        const double *temperature,
                        const double *radii,
                        const double *masses,
                        const uint8_t *periodic,
                        uint64_t seed,
                        uint64_t *world);

/**
 * Makes a copy of a world, which follows the same trajectory bit for bit.
 */
int32_t carom_world_copy(uint64_t world, uint64_t *copy);

/**
 * Frees a world. Freeing it again is an error.
 */
int32_t carom_world_free(uint64_t world);

/**
 * Writes a checkpoint to the file at the UTF-8 `path`, replacing the old file only once the new
 * one is complete. A file that holds anything but a checkpoint is not overwritten, and the status
 * is then `CAROM_ERROR_FOREIGN_FILE`.
 */
int32_t carom_world_save(uint64_t world, const uint8_t *path, uint64_t path_length);

/**
 * Writes the world as a frame of text for other programs, to the file at the UTF-8 `path`, whose
 * extension chooses the format. Unless `append` is 0, the frame is added after the complete frames
 * that the file has. A file that holds anything but that format is not overwritten, and the status
 * is then `CAROM_ERROR_FOREIGN_FILE`. To read a frame, see `carom_start_new`.
 */
int32_t carom_world_write(uint64_t world,
                          const uint8_t *path,
                          uint64_t path_length,
                          uint32_t append);

/**
 * Loads a world from the checkpoint file at the UTF-8 `path`.
 */
int32_t carom_world_load(const uint8_t *path, uint64_t path_length, uint64_t *world);

/**
 * Gets a checkpoint of the world as a list of bytes.
 */
int32_t carom_world_to_bytes(uint64_t world, uint8_t *bytes, uint64_t capacity, uint64_t *length);

/**
 * Loads a world from a checkpoint of `length` bytes.
 */
int32_t carom_world_from_bytes(const uint8_t *bytes, uint64_t length, uint64_t *world);

/**
 * Advances by `duration` and measures the pressure. The results are the pressure and its standard
 * error. It comes from the impulse on the walls or obstacles that confine the balls, or from the
 * virial if nothing confines them. In this and every other measurement, a standard error is
 * infinite if the run was too short to estimate it.
 */
int32_t carom_world_pressure(uint64_t world,
                             const double *duration,
                             uint32_t milliseconds,
                             double *progress);

/**
 * Advances by `duration` and measures the mean free path. The results are the mean distance that a
 * ball travels between collisions with other balls, and its standard error. If all balls are
 * points, or there is only one, it is the distance between bounces off walls and obstacles.
 */
int32_t carom_world_mean_free_path(uint64_t world,
                                   const double *duration,
                                   uint32_t milliseconds,
                                   double *progress);

/**
 * Advances by `duration` and measures the pair distribution function g(r). Pairs are counted at
 * `samples` instants into `bins` equal bins from 0 to `range`. `range` may be null for the
 * default, which for balls with a radius is five mean diameters, or half the box if that is less.
 * The results are the middle of each bin, and then g(r) in each.
 */
int32_t carom_world_pair_distribution(uint64_t world,
                                      const double *duration,
                                      uint32_t samples,
                                      uint32_t bins,
                                      const double *range,
                                      uint32_t milliseconds,
                                      double *progress);

/**
 * Advances by `duration` in `samples` equal steps and measures the mean-square displacement. The
 * results are the `samples + 1` times from 0, and then the mean-square displacement at each, from
 * positions that are not wrapped into a periodic box.
 */
int32_t carom_world_mean_square_displacement(uint64_t world,
                                             const double *duration,
                                             uint32_t samples,
                                             uint32_t milliseconds,
                                             double *progress);

/**
 * Advances by `duration`. The result is the largest Lyapunov exponent.
 */
int32_t carom_world_lyapunov(uint64_t world,
                             const double *duration,
                             uint32_t milliseconds,
                             double *progress);

/**
 * Advances by `duration`. The results are the `count` largest Lyapunov exponents, in decreasing
 * order.
 */
int32_t carom_world_lyapunov_spectrum(uint64_t world,
                                      const double *duration,
                                      uint32_t count,
                                      uint32_t milliseconds,
                                      double *progress);

/**
 * Runs `count` collisions of points in 2D and records the boundary map (Birkhoff coordinates). The
 * results are three numbers for each collision: the arc length along the boundary, the sine of the
 * angle from the normal, and `a`.
 */
int32_t carom_world_boundary_map(uint64_t world,
                                 uint64_t count,
                                 uint32_t milliseconds,
                                 double *progress);

/**
 * Advances by `duration` and measures the stress tensor. The results are the mean stress, row by
 * row, and then its standard errors. Row i and column j hold the flux along axis i of momentum
 * along axis j.
 */
int32_t carom_world_stress(uint64_t world,
                           const double *duration,
                           uint32_t milliseconds,
                           double *progress);

/**
 * Advances by `duration` and measures what the surfaces exchange with the balls. For each wall and
 * obstacle the results are its `b`, its number of collisions, the mean force on it (a vector), and
 * the heat and the work that it gave to the balls.
 */
int32_t carom_world_surfaces(uint64_t world,
                             const double *duration,
                             uint32_t milliseconds,
                             double *progress);

/**
 * Measures as `carom_world_surfaces` does, and ends each surface's row with the mean torque on it:
 * one number in 1D and 2D, and three in 3D. The torque is about the pivot of an obstacle that
 * turns, and otherwise about the origin.
 */
int32_t carom_world_surface_loads(uint64_t world,
                                  const double *duration,
                                  uint32_t milliseconds,
                                  double *progress);

/**
 * Advances by `duration` and measures a profile along one axis, by averaging over slabs. `counts`
 * holds four numbers: the axis, counted from 0; the number of bins and the number of samples, each
 * 0 for its default; and how many `species` are listed, 0 for all. `range` holds the two ends of
 * the profile, or is null for the whole box. For each slab the results are its middle, the number
 * density, the mean velocity (a vector) and the temperature.
 */
int32_t carom_world_profile(uint64_t world,
                            const double *duration,
                            const uint32_t *counts,
                            const double *range,
                            const double *species,
                            uint32_t milliseconds,
                            double *progress);

/**
 * Advances a periodic fluid by `duration` and measures its transport coefficients. The results are
 * the self-diffusion coefficient, the shear viscosity and the thermal conductivity, each followed
 * by its standard error, and then the lag time that was used. If `lag` is null it is found from
 * the run, and the call fails with `CAROM_ERROR_BAD_VALUE` if the run was too short for that.
 */
int32_t carom_world_transport(uint64_t world,
                              const double *duration,
                              const double *lag,
                              uint32_t milliseconds,
                              double *progress);

/**
 * Advances by `duration`, which may be 0, and measures the static structure factor S(k). `range`
 * is the largest wavenumber. For their defaults, `samples` and `bins` may be 0, and `range` may be
 * null. The results are the wavenumbers, and then S at each.
 */
int32_t carom_world_structure_factor(uint64_t world,
                                     const double *duration,
                                     uint32_t samples,
                                     uint32_t bins,
                                     const double *range,
                                     uint32_t milliseconds,
                                     double *progress);

/**
 * Advances by `duration` and measures the balls' displacements at `count` increasing `times` from
 * now. If `times` is null, they are measured at the start and after each of `count` equal steps.
 * The results are those times, and then a mean over the balls at each. If `k` is null that is the
 * mean-square displacement. Otherwise it is the self-intermediate scattering function: the mean of
 * cos(k x) over the components x of the displacements.
 */
int32_t carom_world_displacement(uint64_t world,
                                 const double *duration,
                                 const double *times,
                                 uint32_t count,
                                 const double *k,
                                 uint32_t milliseconds,
                                 double *progress);

/**
 * Gets the bond-orientational order as a list of two numbers per ball: the real and the imaginary
 * part of psi6 in 2D, or q6 and 0 in 3D.
 */
int32_t carom_world_bond_order(uint64_t world, double *order, uint64_t capacity, uint64_t *length);

/**
 * Gets a list of the two ids of every pair of balls whose centres are less than `range` apart.
 */
int32_t carom_world_neighbours(uint64_t world,
                               const double *range,
                               int32_t *pairs,
                               uint64_t capacity,
                               uint64_t *length);

/**
 * Advances the world and averages local fields over a grid. The options are named lists, as
 * described at `carom_world_add_named`. "Duration" is required, and "Bins", "Region", "Samples"
 * and "Species" are as for the .m method `fields`.
 *
 * The results are the number of bins along each axis, and then their middles along each axis.
 * Then, for each bin, with x varying fastest, come the number density, the packing fraction, the
 * mean velocity, the temperature, and the stress row by row.
 */
int32_t carom_world_fields(uint64_t world,
                           const uint8_t *names,
                           uint64_t names_length,
                           const double *values,
                           const uint64_t *lengths,
                           uint32_t milliseconds,
                           double *progress);

/**
 * Measures g(r) as `carom_world_pair_distribution` does, with options in named lists (see
 * `carom_world_add_named`). "Duration" is required, and "Samples", "Bins", "Range" and a pair of
 * "Species" are optional.
 */
int32_t carom_world_pair_distribution_named(uint64_t world,
                                            const uint8_t *names,
                                            uint64_t names_length,
                                            const double *values,
                                            const uint64_t *lengths,
                                            uint32_t milliseconds,
                                            double *progress);

/**
 * Measures S(k) as `carom_world_structure_factor` does, with options in named lists (see
 * `carom_world_add_named`). "Duration" is required, and "Samples", "Bins", "Range" and a pair of
 * "Species" are optional.
 */
int32_t carom_world_structure_factor_named(uint64_t world,
                                           const uint8_t *names,
                                           uint64_t names_length,
                                           const double *values,
                                           const uint64_t *lengths,
                                           uint32_t milliseconds,
                                           double *progress);

/**
 * Measures displacements as `carom_world_displacement` does, with options in named lists (see
 * `carom_world_add_named`). "Duration" is required, and "Samples" or "Times", "Origins", "Species"
 * and "k" are optional. The results are the times, and then the means for each k in turn.
 */
int32_t carom_world_displacement_named(uint64_t world,
                                       const uint8_t *names,
                                       uint64_t names_length,
                                       const double *values,
                                       const uint64_t *lengths,
                                       uint32_t milliseconds,
                                       double *progress);

/**
 * Adds balls, as `carom_world_add` does, from named lists. `first_id` gets the id of the first new
 * ball, and the others count up from it.
 *
 * Named lists are passed in three arrays. `names` is UTF-8, with commas between the names.
 * `lengths` has a count for each name, and `values` has that many numbers for each name in turn.
 *
 * "Position" and "Velocity" are required. "Radius", "Mass" or "Density", "Species", "Spin", "Drag"
 * and "QuadraticDrag" each hold one value for all the new balls, or one for each. A spin is one
 * number in 2D, and three in 3D.
 */
int32_t carom_world_add_named(uint64_t world,
                              const uint8_t *names,
                              uint64_t names_length,
                              const double *values,
                              const uint64_t *lengths,
                              int32_t *first_id);

/**
 * Changes the `count` walls and obstacles in `b`, from named lists (see `carom_world_add_named`).
 * If the call is refused, none of them changes. "Restitution", "Friction" and "Cohesion" hold one
 * number, or one for each species. "Sliding" is as for `carom_world_set_surface`, and "Energy" as
 * for `carom_world_set_energy`. "Absorbing" and "Diffuse" are the probabilities, from 0 to 1, that
 * a ball is absorbed or is reflected diffusely. "Temperature" heats any surface. "Seed" seeds the
 * random numbers of "Absorbing", "Diffuse" and "Temperature".
 *
 * For walls, the call may instead have just one of these lists: "Velocity"; "Shaking", with an
 * amplitude and a frequency; or "Temperature", with a temperature and a seed.
 */
int32_t carom_world_set_surfaces(uint64_t world,
                                 const int32_t *b,
                                 uint64_t count,
                                 const uint8_t *names,
                                 uint64_t names_length,
                                 const double *values,
                                 const uint64_t *lengths);

/**
 * Gets the world's number of dimensions and of balls. Either output may be null.
 */
int32_t carom_world_size(uint64_t world, uint32_t *dimensions, uint64_t *count);

/**
 * Gets every ball's position, wrapped into the box on periodic axes, and its velocity. Each output
 * gets `dimensions * count` numbers, or may be null.
 */
int32_t carom_world_state(uint64_t world, double *r, double *u);

/**
 * Gets every ball's radius and mass. Either output may be null.
 */
int32_t carom_world_balls(uint64_t world, double *radii, double *masses);

/**
 * Gets the box as it is now, and a flag for each axis that says whether it is periodic. Either
 * output may be null.
 */
int32_t carom_world_box(uint64_t world, double *box, uint8_t *periodic);

/**
 * Gets the time, and the number of collisions of every kind so far. Either output may be null.
 */
int32_t carom_world_clock(uint64_t world, double *time, uint64_t *collisions);

/**
 * Gets the world's totals. `energy` is kinetic plus potential, and `momentum` is a vector. `work`
 * is the work done on the balls by moving surfaces, balls of infinite mass, shear and compression,
 * and by the forces on free walls and obstacles. `heat` is the heat given to the balls by heated
 * surfaces, a thermostat and compression. Any output may be null.
 */
int32_t carom_world_totals(uint64_t world,
                           double *energy,
                           double *momentum,
                           double *temperature,
                           double *work,
                           double *heat);

/**
 * Gets the gravity (a vector), the coefficients of restitution between balls and on walls, and the
 * rest speed. Any output may be null. A restitution that depends on species comes as NaN.
 */
int32_t carom_world_laws(uint64_t world,
                         double *gravity,
                         double *restitution,
                         double *wall_restitution,
                         double *rest_speed);

/**
 * Gets the obstacles as a list of numbers, laid out as for `carom_obstacles_check`.
 */
int32_t carom_world_obstacles(uint64_t world,
                              double *obstacles,
                              uint64_t capacity,
                              uint64_t *length);

/**
 * Gets the lasting contacts as a list of numbers. Each contact has its `a` and `b`, its normal (a
 * vector, pointing towards `a`) and the force on `a` (a vector).
 */
int32_t carom_world_contacts(uint64_t world, double *contacts, uint64_t capacity, uint64_t *length);

/**
 * Advances the world by the time `dt`.
 */
int32_t carom_world_advance(uint64_t world,
                            const double *dt,
                            uint32_t milliseconds,
                            double *progress);

/**
 * Runs to the `count`-th collision from now, or to the last collision if there are fewer. Unless
 * `keep` is 0, the results are `3 + 2 * dimensions` numbers per collision: its time, `a`, `b`, and
 * the position and velocity of `a` just after it. If results are kept, `count` must be at most 10
 * million, or UINT64_MAX for all the collisions that there are.
 *
 * It fails with `CAROM_ERROR_GAVE_UP` if, after some seconds of work, it has neither found the
 * next collision nor proved that there is none, or if all collisions were asked for and they do
 * not come to an end. The world has then advanced, and the results hold the collisions that were
 * found.
 */
int32_t carom_world_collide(uint64_t world,
                            uint64_t count,
                            uint32_t keep,
                            uint32_t milliseconds,
                            double *progress);

/**
 * Runs to the `count`-th collision from now, and records each collision as `carom_world_collide`
 * does, followed by two more vectors: its normal, pointing towards `a`, and the impulse on `a`.
 */
int32_t carom_world_impacts(uint64_t world,
                            uint64_t count,
                            uint32_t milliseconds,
                            double *progress);

/**
 * Runs to the `count`-th collision from now or to the clock time `until`, whichever comes first. If `until` is
 * null it runs as `carom_world_collide` does. Unless `keep` is 0, the results are those of `carom_world_impacts`.
 */
int32_t carom_world_collide_until(uint64_t world,
                                  uint64_t count,
                                  const double *until,
                                  uint32_t keep,
                                  uint32_t milliseconds,
                                  double *progress);

/**
 * Runs as `carom_world_collide_until` does, and records each collision as `carom_world_impacts`
 * does, followed by three more vectors: the velocity of `a` just before it, and the velocities of
 * `b` just before and just after it.
 */
int32_t carom_world_collision_log(uint64_t world,
                                  uint64_t count,
                                  const double *until,
                                  uint32_t milliseconds,
                                  double *progress);

/**
 * Advances by `duration` and records the path of the ball with this `id`, for a plot. The results
 * are a time, a position and a velocity at each end of the path, just after each of the ball's
 * collisions, and often enough in between to draw a curved flight. The positions are not wrapped
 * into a periodic box.
 */
int32_t carom_world_path(uint64_t world,
                         const double *duration,
                         int32_t id,
                         uint32_t milliseconds,
                         double *progress);

/**
 * Runs to each of `count` increasing clock times. For each time the results are every position,
 * wrapped into the box on periodic axes, and then, unless `with_velocities` is 0, every velocity.
 * A ball that is absorbed on the way keeps its place in the results, and is NaN from then on.
 * Balls that are poured come last, and are NaN until they appear.
 */
int32_t carom_world_sample(uint64_t world,
                           const double *times,
                           uint64_t count,
                           uint32_t with_velocities,
                           uint32_t milliseconds,
                           double *progress);

/**
 * Samples the balls as `carom_world_sample` does, but does not wrap their positions into a
 * periodic box.
 */
int32_t carom_world_sample_unwrapped(uint64_t world,
                                     const double *times,
                                     uint64_t count,
                                     uint32_t with_velocities,
                                     uint32_t milliseconds,
                                     double *progress);

/**
 * Grows all radii by a common factor, at the present temperature, until the packing fraction is
 * `packing` or the reduced pressure P V / (N T) reaches `max_pressure`. The mean diameter grows at
 * `rate` times sqrt(temperature / mean mass). Usual values are 1e-3 for `rate` and 1e8 for
 * `max_pressure`. The results are the packing fraction that was reached, the reduced pressure
 * there, and a flag that is 1 if it stopped short because of `max_pressure`, and otherwise 0.
 */
int32_t carom_world_compress(uint64_t world,
                             const double *packing,
                             const double *rate,
                             const double *max_pressure,
                             uint32_t milliseconds,
                             double *progress);

/**
 * Continues the world's unfinished long work. If there is none, the progress is 1. If the work
 * failed or was abandoned, this fails too, until other long work begins.
 */
int32_t carom_world_resume(uint64_t world, uint32_t milliseconds, double *progress);

/**
 * Gets the results of the long work that last finished, as a list. They can be fetched only once,
 * though asking for their length alone does not use them up.
 */
int32_t carom_world_results(uint64_t world, double *results, uint64_t capacity, uint64_t *length);

/**
 * Moves the `count` obstacles in `b` steadily from now on, as one rigid body. The motion is given
 * in named lists (see `carom_world_add_named`). "Velocity" is a vector. "Spin" is the angular
 * velocity in radians per unit of time, one number in 2D and three in 3D. "About" is the point
 * that they turn about; by default it is the one that they already have, which at first is their
 * middle. With no names, the obstacles stop.
 */
int32_t carom_world_move_obstacles(uint64_t world,
                                   const int32_t *b,
                                   uint64_t count,
                                   const uint8_t *names,
                                   uint64_t names_length,
                                   const double *values,
                                   const uint64_t *lengths);

/**
 * Shakes the `count` obstacles in `b` as one body, by `amplitude * sin(2 pi frequency t)`, as
 * `carom_world_shake_wall` shakes a wall. The `amplitude` is a vector.
 */
int32_t carom_world_shake_obstacles(uint64_t world,
                                    const int32_t *b,
                                    uint64_t count,
                                    const double *amplitude,
                                    const double *frequency);

/**
 * Frees the `count` walls or obstacles in `b`, so that the balls can move them. The options are
 * named lists (see `carom_world_add_named`). Each wall takes a "Mass", and a "Force" that pushes
 * it inward. Obstacles move as one rigid body. To slide, they take a "Mass", a direction "Along"
 * and a "Force". To turn, they take a moment of "Inertia", a "Torque", a point "About", and in 3D
 * an "Axis".
 */
int32_t carom_world_free_surfaces(uint64_t world,
                                  const int32_t *b,
                                  uint64_t count,
                                  const uint8_t *names,
                                  uint64_t names_length,
                                  const double *values,
                                  const uint64_t *lengths);

/**
 * Opens a source that pours `count` balls into the world as it runs. The options are named lists
 * (see `carom_world_add_named`): "Region", "Rate", "Velocity", "Temperature", "Radius", "Mass" or
 * "Density", "Species" and "Seed", as for the .m method `pour`. With a `count` of UINT64_MAX the
 * source never runs out. A `count` of 0, with no names, closes every source.
 */
int32_t carom_world_pour(uint64_t world,
                         uint64_t count,
                         const uint8_t *names,
                         uint64_t names_length,
                         const double *values,
                         const uint64_t *lengths);

/**
 * Makes a start, which is a description of a world that is still to be made. Fill it in with
 * `carom_start_set`, and get the world with `carom_start_take`. The UTF-8 `kind` is the .m
 * function that it stands for: "World", "gas", "pack", "crystal" or "read". `subject` is the
 * lattice of a crystal or the path to read, and is otherwise empty. Free the start with
 * `carom_start_free`, which also ends any work on it.
 */
int32_t carom_start_new(const uint8_t *kind,
                        uint64_t kind_length,
                        const uint8_t *subject,
                        uint64_t subject_length,
                        uint64_t *start);

/**
 * Sets the option of a start with this UTF-8 `name` to `count` numbers. The names and their
 * defaults are those of the .m function's options for the balls, the box, the obstacles and the
 * bonds. Laws such as "Gravity" are set on the world afterwards, by `carom_world_set`. The .m
 * function's leading arguments have names too: "Position" and "Velocity" for "World", "Count" for
 * "gas", "Radius" for "pack", and "Cells" for "crystal". "Dimensions" is 2 unless the box,
 * "Inside", the lattice or the file says otherwise.
 *
 * For "read", "Frame" may hold several numbers, and "AllFrames" set to 1 asks for every frame.
 * Each frame makes a world.
 */
int32_t carom_start_set(uint64_t start,
                        const uint8_t *name,
                        uint64_t name_length,
                        const double *values,
                        uint64_t count);

/**
 * Sets a text option of a start for "read" to some UTF-8 `text`. The `name` is "Format", or
 * "Columns", whose text has commas between the columns' names.
 */
int32_t carom_start_set_text(uint64_t start,
                             const uint8_t *name,
                             uint64_t name_length,
                             const uint8_t *text,
                             uint64_t text_length);

/**
 * Makes a start's world on a background thread, and waits for it for at most `milliseconds`. The
 * thread keeps working between calls. If `milliseconds` is 0, the call returns only once the world
 * is made. The progress is 0 until then, and 1 afterwards.
 */
int32_t carom_start_resume(uint64_t start, uint32_t milliseconds, double *progress);

/**
 * Gets a list with a number for each world that has not yet been taken from a start: the farthest
 * that "read" moved a ball to remove overlaps. The worlds are made first if necessary.
 */
int32_t carom_start_moved(uint64_t start, double *distances, uint64_t capacity, uint64_t *length);

/**
 * Takes the world from a start, or the next world if there are several, making it first if
 * necessary. Free it with `carom_world_free`.
 */
int32_t carom_start_take(uint64_t start, uint64_t *world);

/**
 * Frees a start. Worlds that have been taken from it stay valid.
 */
int32_t carom_start_free(uint64_t start);

/**
 * Advances each of `count` different worlds by `dt`, on all cores, with the same results as
 * advancing them one by one. `carom_world_resume_all` continues the work if it is unfinished.
 */
int32_t carom_world_advance_all(const uint64_t *worlds,
                                uint64_t count,
                                const double *dt,
                                uint32_t milliseconds,
                                double *progress);

/**
 * Continues the long work of each of `count` different worlds, on all cores. If one fails, that is
 * reported once the others are done.
 */
int32_t carom_world_resume_all(const uint64_t *worlds,
                               uint64_t count,
                               uint32_t milliseconds,
                               double *progress);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CAROM_H */
