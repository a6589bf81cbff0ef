// Octave empties the root graphics object after its interpreter has gone. An object in there that
// has a delete method, such as a World, would then crash it. So such objects are let go in time.

#pragma once

#include <algorithm>

#include <octave/oct.h>
#include <octave/interpreter.h>

namespace bridge {

inline bool holds_object(const octave_value &value) {
  const auto any_in = [](const Cell &cell) {
    return std::any_of(cell.data(), cell.data() + cell.numel(), holds_object);
  };
  if (value.iscell()) return any_in(value.cell_value());
  if (value.isstruct()) {
    const octave_map fields = value.map_value();
    for (auto field = fields.begin(); field != fields.end(); field++)
      if (any_in(fields.contents(field))) return true;
  }
  // An anonymous function may have captured one.
  return value.is_classdef_object() || value.is_anonymous_function();
}

inline octave_value_list release_root_objects(octave::interpreter &interpreter,
                                              const octave_value_list &, int) {
  if (holds_object(interpreter.feval("get", ovl(0, "userdata"), 1)(0)))
    interpreter.feval("set", ovl(0, "userdata", Matrix()));
  const octave_value all = interpreter.feval("getappdata", ovl(0), 1)(0);
  const octave_scalar_map appdata = all.isstruct() ? all.scalar_map_value() : octave_scalar_map();
  for (auto entry = appdata.begin(); entry != appdata.end(); entry++)
    if (holds_object(appdata.contents(entry))) interpreter.feval("rmappdata", ovl(0, appdata.key(entry)));
  return ovl();
}

}  // namespace bridge
