// One C function, as its prototype describes it.
#pragma once

#include <algorithm>
#include <vector>

#include "types.h"

namespace bridge {

class Function {
 public:
  // `thunk` is null for a function that is called directly. `result` is a type name, or empty for
  // void. `arguments` is a cell of type names, or empty.
  Function(const std::string &name, void *address, void *thunk, const octave_value &result,
           const octave_value &arguments)
      : address_(address), thunk_(thunk) {
    if (!result.isempty()) result_ = supported(name, result, true);
    if (!arguments.isempty()) {
      const Cell names = arguments.xcell_value("loadlibrary: RHS of %s must be a cell", name.c_str());
      for (octave_idx_type i = 0; i < names.numel(); i++) {
        arguments_.push_back(supported(name, names(i), false));
        ffi_arguments_.push_back(arguments_.back()->ffi);
        stack_size_ += arguments_.back()->slot_size();
      }
    }
    outputs_ = (result_ != nullptr) + std::count(ffi_arguments_.begin(), ffi_arguments_.end(),
                                                 &ffi_type_pointer);
    if (thunk_) ffi_arguments_ = {&ffi_type_pointer, &ffi_type_pointer, &ffi_type_sint};
    if (ffi_prep_cif(&interface_, FFI_DEFAULT_ABI, ffi_arguments_.size(),
                     result_ ? result_->ffi : &ffi_type_void, ffi_arguments_.data()) != FFI_OK)
      error("loadlibrary: libffi cannot call %s", name.c_str());
  }

  // `interface_` points into `ffi_arguments_`.
  Function(const Function &) = delete;

  // Calls with `values` from `first` on. Gives the result, then each pointer's buffer.
  octave_value_list call(const octave_value_list &values, int first, int nargout) {
    const int count = arguments_.size();
    if (values.length() - first != count || nargout > outputs_)
      error_with_id("MATLAB:calllib:NoMatchingSignatureFound", "No method with matching signature.");

    // MATLAB promises nothing about the rest of a slot, so no thunk may count on zeros there.
    std::vector<unsigned char> stack(stack_size_, 0xa5);
    std::vector<Argument> packed(count);
    for (int i = 0, offset = 0; i < count; offset += arguments_[i++]->slot_size()) {
      packed[i].bytes = &stack[offset];
      arguments_[i]->pack(values(first + i), packed[i]);
    }
    const std::uint64_t result = thunk_ ? call_thunk(stack.data()) : call_directly(packed);

    octave_value_list outputs(std::min(outputs_, std::max(nargout, 1)));
    int filled = 0;
    if (result_) outputs(filled++) = result_->unpack_result(result);
    for (int i = 0; i < count && filled < outputs.length(); i++)
      if (arguments_[i]->is_pointer()) outputs(filled++) = packed[i].output();
    return outputs;
  }

 private:
  std::uint64_t call_thunk(const unsigned char *stack) {
    void *addresses[] = {&address_, &stack, &stack_size_};
    std::uint64_t result = 0;
    ffi_call(&interface_, FFI_FN(thunk_), &result, addresses);
    return result;
  }

  std::uint64_t call_directly(const std::vector<Argument> &packed) {
    std::vector<void *> addresses;
    for (const Argument &argument : packed) addresses.push_back(argument.bytes);
    std::uint64_t result = 0;
    ffi_call(&interface_, FFI_FN(address_), &result, addresses.data());
    return result;
  }

  static const Type *supported(const std::string &function, const octave_value &name,
                               bool is_result) {
    const std::string text = name.xstring_value("loadlibrary: a type name must be text");
    const Type *type = find_type(text);
    if (!type || (is_result && type->is_pointer()))
      error_with_id("Octave:loadlibrary:UnsupportedType",
                    "loadlibrary: %s uses the type '%s'. Only fixed-width integers, and pointers to "
                    "numbers as arguments, are supported.",
                    function.c_str(), text.c_str());
    return type;
  }

  void *address_;
  void *thunk_;
  const Type *result_ = nullptr;
  std::vector<const Type *> arguments_;
  std::vector<ffi_type *> ffi_arguments_;
  int stack_size_ = 0;
  int outputs_;
  ffi_cif interface_;
};

}  // namespace bridge
