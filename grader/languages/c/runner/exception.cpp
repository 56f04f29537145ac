// Writes the exception being handled: its class, those it inherits from, and what a problem may call them.
#include <cxxabi.h>
#include <exception>
#include <new>
#include <typeinfo>

#include "juiz.h"

// Each class with the name that problems use for it, which is Python's. ../cpp-signature.ts tells students the first.
static const char *const ALIASES[][2] = {
    {"std::invalid_argument", "ValueError"}, {"std::domain_error", "ZeroDivisionError"},
    {"std::domain_error", "ValueError"},     {"std::out_of_range", "IndexError"},
    {"std::out_of_range", "KeyError"},       {"std::overflow_error", "OverflowError"},
    {"std::runtime_error", "RuntimeError"},  {"std::exception", "Exception"},
};

static void put_name(const char *name) { juiz_put_text(name, -1), juiz_put(","); }

static void put_names(const std::type_info *type) {
  const char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  if (!name) return;
  put_name(name);
  for (const auto &alias : ALIASES)
    if (juiz_is(name, alias[0])) put_name(alias[1]);
#ifdef __GLIBCXX__
  if (auto derived = dynamic_cast<const abi::__si_class_type_info *>(type)) put_names(derived->__base_type);
#endif
}

extern "C" void juiz_put_exception() {
  juiz_put("{\"names\":[");
  put_names(abi::__cxa_current_exception_type());
  juiz_put("]");
  try {
    throw;
  } catch (const std::bad_alloc &) {
    juiz_put(",\"cause\":\"memory\"");
  } catch (const std::exception &error) {
    juiz_put(",\"message\":"), juiz_put_text(error.what(), -1);
  } catch (...) {
  }
  juiz_put("}");
}
