// The C types that a prototype may name, and MATLAB's rules for converting to and from them.
#pragma once

#include <ffi.h>
#include <octave/oct.h>

#include <cstdint>
#include <cstring>
#include <functional>
#include <map>
#include <string>

namespace bridge {

// One argument of a call.
struct Argument {
  unsigned char *bytes;                  // Its slot in the call's stack.
  std::function<octave_value()> output;  // For a pointer: owns its buffer, and gives it back.
};

struct Type {
  ffi_type *ffi;
  void (*pack)(const octave_value &, Argument &);
  double (*unpack_result)(std::uint64_t);  // Null for pointers, which cannot be returned.

  bool is_pointer() const { return ffi == &ffi_type_pointer; }

  // MATLAB gives each argument a whole number of machine words.
  std::size_t slot_size() const {
    const std::size_t word = sizeof(std::size_t);
    return (ffi->size + word - 1) / word * word;
  }
};

inline bool is_number(const octave_value &value) { return value.isnumeric() || value.islogical(); }

template <typename Integer>
void pack_integer(const octave_value &value, Argument &argument) {
  if (!is_number(value))
    error_with_id("MATLAB:class:RequireNumeric", "Value must be numeric or logical.");
  if (value.numel() != 1) error_with_id("MATLAB:class:RequireScalar", "Value must be a scalar.");
  if (value.iscomplex()) error_with_id("MATLAB:class:RequireReal", "Value must be real.");

  // octave_int rounds and saturates as MATLAB does. Not every 64-bit integer is a double.
  octave_int<Integer> converted;
  if (value.is_uint64_type()) {
    converted = value.uint64_scalar_value();
  } else if (value.is_int64_type()) {
    converted = value.int64_scalar_value();
  } else {
    const double number = value.double_value();
    if (number != number) error_with_id("MATLAB:class:RequireNumber", "Value must be a number.");
    converted = octave_int<Integer>(number);
  }
  const Integer integer = converted.value();
  std::memcpy(argument.bytes, &integer, sizeof integer);
}

template <typename Integer>
double unpack_integer(std::uint64_t result) {
  return static_cast<double>(static_cast<Integer>(result));
}

template <typename Array>
void pack_pointer(const octave_value &value, Argument &argument) {
  if (!is_number(value) || value.iscomplex() || value.issparse())
    error_with_id("MATLAB:libpointer:IllegalConversion",
                  "Array must be real, full, and numeric or logical.");
  Array array = value.isempty() ? Array(dim_vector(0, 0)) : octave_value_extract<Array>(value);
  // Asking for a writable pointer copies any data that is shared with the caller's variable.
  void *address = array.isempty() ? nullptr : array.fortran_vec();
  std::memcpy(argument.bytes, &address, sizeof address);
  argument.output = [array] { return octave_value(array); };
}

template <typename Integer>
Type integer(ffi_type &ffi) {
  return {&ffi, pack_integer<Integer>, unpack_integer<Integer>};
}

template <typename Array>
Type pointer() {
  return {&ffi_type_pointer, pack_pointer<Array>, nullptr};
}

// Null if the type is not supported. A floating-point number by value is left out on purpose:
// MATLAB, given no thunk, passes 0 in its place and says nothing.
inline const Type *find_type(const std::string &name) {
  static const std::map<std::string, Type> types = {
      {"int8", integer<std::int8_t>(ffi_type_sint8)},
      {"uint8", integer<std::uint8_t>(ffi_type_uint8)},
      {"int16", integer<std::int16_t>(ffi_type_sint16)},
      {"uint16", integer<std::uint16_t>(ffi_type_uint16)},
      {"int32", integer<std::int32_t>(ffi_type_sint32)},
      {"uint32", integer<std::uint32_t>(ffi_type_uint32)},
      {"int64", integer<std::int64_t>(ffi_type_sint64)},
      {"uint64", integer<std::uint64_t>(ffi_type_uint64)},
      {"int8Ptr", pointer<int8NDArray>()},
      {"uint8Ptr", pointer<uint8NDArray>()},
      {"int16Ptr", pointer<int16NDArray>()},
      {"uint16Ptr", pointer<uint16NDArray>()},
      {"int32Ptr", pointer<int32NDArray>()},
      {"uint32Ptr", pointer<uint32NDArray>()},
      {"int64Ptr", pointer<int64NDArray>()},
      {"uint64Ptr", pointer<uint64NDArray>()},
      {"singlePtr", pointer<FloatNDArray>()},
      {"doublePtr", pointer<NDArray>()},
  };
  const auto found = types.find(name);
  return found == types.end() ? nullptr : &found->second;
}

}  // namespace bridge
