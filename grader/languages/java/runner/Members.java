package juiz;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Finds what a problem asks for among a student's classes. `wanted` is a `Member` of ../requests.ts. */
final class Members {
  private static final Pattern QUALIFIER = Pattern.compile("[^<>, ]*[.$]");

  /** The methods with the wanted name, the likeliest first. */
  static List<Executable> methods(List<Class<?>> classes, Map<String, Object> wanted) {
    List<Executable> found = new ArrayList<>();
    Object owner = wanted.get("owner");
    for (Class<?> type : classes) {
      if (owner != null && !type.getSimpleName().equals(owner)) continue;
      for (Method method : type.getDeclaredMethods()) {
        boolean isWritten = !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers());
        if (isWritten && isNamed(method.getName(), wanted)) found.add(method);
      }
    }
    return ranked(found, classes, wanted);
  }

  static List<Executable> constructors(List<Class<?>> classes, Map<String, Object> wanted) {
    List<Executable> found = new ArrayList<>();
    for (Class<?> type : classes) {
      if (isNamed(type.getSimpleName(), wanted)) found.addAll(List.of(type.getDeclaredConstructors()));
    }
    return ranked(found, classes, wanted);
  }

  /** A class and those above it, as far as they are the student's. */
  static List<Class<?>> lineage(Class<?> type) {
    List<Class<?>> classes = new ArrayList<>();
    for (; type != null && type.getClassLoader() instanceof Submission; type = type.getSuperclass()) classes.add(type);
    return classes;
  }

  /** The field that is named as in the problem or in camel case. Null if there is none. */
  static Field field(Class<?> owner, String name) {
    return field(owner, name, false);
  }

  static Field field(Class<?> owner, String name, boolean isStatic) {
    String letters = name.replace("_", "");
    for (Class<?> type : lineage(owner)) {
      for (Field field : type.getDeclaredFields()) {
        boolean isNamed = field.getName().replace("_", "").equalsIgnoreCase(letters);
        if (isNamed && Modifier.isStatic(field.getModifiers()) == isStatic && field.trySetAccessible()) return field;
      }
    }
    return null;
  }

  /** A new object, or null if the class has no constructor without parameters. */
  static Object instance(Class<?> type) throws ReflectiveOperationException {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      boolean isUsable = constructor.getParameterCount() == 0 && !Modifier.isAbstract(type.getModifiers());
      if (isUsable && constructor.trySetAccessible()) return constructor.newInstance();
    }
    return null;
  }

  /** A member's name and types, such as `count(List<Integer>, int)`. */
  static String describe(Executable member) {
    return (member instanceof Method ? member.getName() : member.getDeclaringClass().getSimpleName()) + params(member);
  }

  private static boolean isNamed(String name, Map<String, Object> wanted) {
    return Json.list(wanted.get("spellings")).contains(name);
  }

  private static String params(Executable member) {
    StringJoiner params = new StringJoiner(", ", "(", ")");
    for (Type type : member.getGenericParameterTypes()) {
      params.add(QUALIFIER.matcher(type.getTypeName()).replaceAll(""));
    }
    return params.toString();
  }

  // Puts the statement's signature first, and then whatever is not private, because a helper often shares the name.
  private static List<Executable> ranked(List<Executable> found, List<Class<?>> classes, Map<String, Object> wanted) {
    for (Executable member : found) member.setAccessible(true);
    if (found.size() < 2) return found;
    found.sort(
        Comparator.comparing((Executable member) -> !params(member).equals(wanted.get("declared")))
            .thenComparing(member -> Modifier.isPrivate(member.getModifiers()))
            .thenComparing(member -> classes.indexOf(member.getDeclaringClass()))
            .thenComparing(member -> !Modifier.isPublic(member.getModifiers()))
            .thenComparing(Executable::toString));
    return found;
  }
}
