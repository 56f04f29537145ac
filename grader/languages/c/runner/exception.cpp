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

// Calls `visit` with each name of a class, and then with those of the classes above it.
template <class Visit> static void each_name(const std::type_info *type, Visit visit) {
  char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  if (!name) return;
  visit(name);
  for (const auto &alias : ALIASES)
    if (juiz_is(name, alias[0])) visit(alias[1]);
  __builtin_free(name);
#ifdef __GLIBCXX__
  if (auto derived = dynamic_cast<const abi::__si_class_type_info *>(type)) each_name(derived->__base_type, visit);
#endif
}

extern "C" bool juiz_put_if_raised(const char *wanted) {
  bool is_raised = false;
  each_name(abi::__cxa_current_exception_type(), [&](const char *name) { is_raised |= juiz_is(name, wanted); });
  if (is_raised) juiz_put("{\"raises\":"), juiz_put_text(wanted, -1), juiz_put("},");
  return is_raised;
}

extern "C" void juiz_put_exception() {
  juiz_put("{\"names\":[");
  each_name(abi::__cxa_current_exception_type(), [](const char *name) { juiz_put_text(name, -1), juiz_put(","); });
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
