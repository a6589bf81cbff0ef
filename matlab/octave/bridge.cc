// MATLAB's loadlibrary, calllib, libisloaded, libfunctions and unloadlibrary, for Octave.
// They are as strict as MATLAB's, so that .m code that works here has no surprise waiting there.

#include <octave/oct.h>
#include <octave/interpreter.h>
#include <octave/oct-shlib.h>
#include <octave/ov-builtin.h>
#include <octave/symtab.h>

#include "at_exit.h"
#include "function.h"

namespace {

using Values = octave_value_list;

#if defined(_WIN32)
constexpr char LIBRARY_EXTENSION[] = ".dll";
#elif defined(__APPLE__)
constexpr char LIBRARY_EXTENSION[] = ".dylib";
#else
constexpr char LIBRARY_EXTENSION[] = ".so";
#endif

struct Library {
  octave::dynamic_library file;
  octave::dynamic_library thunks;
  std::map<std::string, bridge::Function> functions;
};

// Never destroyed: objects that free themselves at exit still call their library.
auto &libraries = *new std::map<std::string, Library>;

std::string text_argument(const Values &args, int index, const char *what) {
  if (index >= args.length() || !args(index).is_string() || args(index).rows() != 1)
    error_with_id("Octave:invalid-input-type", "Argument %d must be the %s, as text.", index + 1, what);
  return args(index).string_value();
}

void require_one_argument(const Values &args) {
  if (args.length() != 1) error_with_id("Octave:invalid-fun-call", "Give the library's name alone.");
}

std::string file_of(const std::string &path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string name_of(const std::string &path) {
  const std::string file = file_of(path);
  return file.substr(0, file.find_last_of('.'));
}

Cell column_of(const octave_scalar_map &methods, const char *field, octave_idx_type count) {
  const octave_value column = methods.getfield(field);
  if (!column.iscell() || (count >= 0 && column.numel() != count))
    error_with_id("Octave:loadlibrary:BadPrototype",
                  "loadlibrary: the prototype's '%s' must be a cell with an entry per function.", field);
  return column.cell_value();
}

// The library that a prototype's ThunkLibName stands for, if any.
octave::dynamic_library open_thunks(const octave_value &name) {
  if (name.isempty()) return {};
  const std::string path = name.xstring_value("loadlibrary: ThunkLibName must be text");
  const bool has_extension = file_of(path).find('.') != std::string::npos;
  return octave::dynamic_library(has_extension ? path : path + LIBRARY_EXTENSION);
}

// Adds the prototype's functions to `library`, and gives the names of those that it lacks or has
// no thunk for.
std::vector<std::string> bind(Library &library, const octave_value &methodinfo) {
  const auto methods = methodinfo.xscalar_map_value("loadlibrary: methodinfo must be one struct");
  const Cell names = column_of(methods, "name", -1);
  const Cell calltypes = column_of(methods, "calltype", names.numel());
  const Cell results = column_of(methods, "LHS", names.numel());
  const Cell arguments = column_of(methods, "RHS", names.numel());
  const Cell aliases = methods.isfield("alias") ? column_of(methods, "alias", -1) : Cell();

  std::vector<std::string> missing;
  for (octave_idx_type i = 0; i < names.numel(); i++) {
    const std::string name = names(i).xstring_value("loadlibrary: a function's name must be text");
    const std::string calltype = calltypes(i).is_string() ? calltypes(i).string_value() : "";
    void *thunk = nullptr;
    if (calltype == "Thunk") {
      if (!library.thunks)
        error_with_id("Octave:loadlibrary:BadPrototype",
                      "loadlibrary: %s has the calltype 'Thunk', and ThunkLibName is empty.", name.c_str());
      const octave_value thunkname = column_of(methods, "thunkname", names.numel())(i);
      thunk = library.thunks.search(thunkname.xstring_value("loadlibrary: a thunk's name must be text"));
    } else if (calltype != "cdecl") {
      error_with_id("Octave:loadlibrary:UnsupportedType",
                    "loadlibrary: the calltype of %s must be 'Thunk' or 'cdecl'.", name.c_str());
    }
    const bool renamed = i < aliases.numel() && !aliases(i).isempty();
    void *address = library.file.search(name);
    if (address && (thunk || calltype == "cdecl"))
      library.functions.try_emplace(renamed ? aliases(i).string_value() : name, name, address, thunk,
                                    results(i), arguments(i));
    else
      missing.push_back(name);
  }
  return missing;
}

Values loadlibrary(octave::interpreter &interpreter, const Values &args, int nargout) {
  const std::string path = text_argument(args, 0, "library's file");
  if (args.length() < 2 || !args(1).is_function_handle())
    error_with_id("Octave:loadlibrary:NeedsPrototype",
                  "loadlibrary: Octave cannot read a header; give a handle to a prototype function.");
  std::string name = name_of(path);
  for (int i = 2; i < args.length(); i += 2) {
    if (text_argument(args, i, "name of an option") != "alias")
      error_with_id("Octave:invalid-input-type", "loadlibrary: the only option is 'alias'.");
    name = text_argument(args, i + 1, "alias");
  }

  if (libraries.count(name)) {
    warning_with_id("MATLAB:loadlibrary:ClassIsLoaded",
                    "The library class '%s' already exists.  Use a classname alias.", name.c_str());
    return nargout > 0 ? ovl(Matrix(), "") : ovl();
  }

  const Values prototype = interpreter.feval(args(1), ovl(), 4);
  if (prototype.length() < 4)
    error_with_id("Octave:loadlibrary:BadPrototype", "loadlibrary: the prototype must give four outputs.");
  Library library{octave::dynamic_library(path), open_thunks(prototype(3)), {}};
  const std::vector<std::string> missing = bind(library, prototype(0));

  Cell notfound(missing.empty() ? 0 : 1, missing.size());
  for (std::size_t i = 0; i < missing.size(); i++) {
    notfound(i) = missing[i];
    warning_with_id("MATLAB:loadlibrary:FunctionNotFound",
                    "The function '%s' was not found in the library", missing[i].c_str());
  }
  libraries.emplace(name, std::move(library));
  return nargout > 0 ? ovl(notfound, "") : ovl();
}

Values calllib(const Values &args, int nargout) {
  const auto library = libraries.find(text_argument(args, 0, "library's name"));
  if (library == libraries.end()) error_with_id("MATLAB:calllib:NotFound", "Library was not found");
  auto &functions = library->second.functions;
  const auto function = functions.find(text_argument(args, 1, "function's name"));
  if (function == functions.end())
    error_with_id("MATLAB:calllib:MethodNotFound", "Method was not found.");
  return function->second.call(args, 2, nargout);
}

Values libisloaded(const Values &args, int) {
  require_one_argument(args);
  return ovl(libraries.count(text_argument(args, 0, "library's name")) > 0);
}

Values libfunctions(const Values &args, int nargout) {
  require_one_argument(args);
  const auto library = libraries.find(text_argument(args, 0, "library's name"));
  if (library == libraries.end()) return ovl(Matrix());
  string_vector names;
  for (const auto &function : library->second.functions) names.append(function.first);
  if (nargout > 0) return ovl(Cell(names));
  octave_stdout << "Functions in library " << library->first << ":\n\n";
  names.list_in_columns(octave_stdout);
  return ovl();
}

Values unloadlibrary(const Values &args, int) {
  require_one_argument(args);
  if (!libraries.erase(text_argument(args, 0, "library's name")))
    error_with_id("MATLAB:unloadlibrary:ClassNotFound", "Could not find library class to unload it.");
  return ovl();
}

}  // namespace

// As built-ins they survive "clear all". Functions autoloaded from one file would not survive a
// rebuild of it either: Octave reloads each as the function that the file is named for.
DEFMETHOD_DLD(install_calllib, interpreter, , ,
              "install_calllib()\n\nAdd loadlibrary, calllib and their kin to this session.") {
  // One reference that is never dropped keeps this file's code in memory.
  new octave::dynamic_library(octave::get_current_shlib());
  const auto install = [&](const char *name, auto *function, const char *help) {
    interpreter.get_symbol_table().install_built_in_function(
        name, octave_value(new octave_builtin(function, name, help)));
  };
  install("loadlibrary", loadlibrary,
          "[notfound, warnings] = loadlibrary(file, @prototype, 'alias', name)\n\n"
          "Load a C library for calllib. Headers are not supported.");
  install("calllib", calllib,
          "[result, buffers...] = calllib(library, function, arguments...)\n\n"
          "Call a C function. Each pointer gets a copy of its array, which comes back as an output.");
  install("libisloaded", libisloaded, "tf = libisloaded(library)\n\nTrue if the library is loaded.");
  install("libfunctions", libfunctions, "names = libfunctions(library)\n\nList a library's functions.");
  install("unloadlibrary", unloadlibrary, "unloadlibrary(library)\n\nForget a loaded library.");
  install("__release_root_objects__", bridge::release_root_objects, "Run as Octave exits.");
  interpreter.feval("atexit", ovl("__release_root_objects__"));
  return ovl();
}
