package juiz;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import juiz.Errors.WrongSignature;

/** Makes the objects of a problem's classes, and reads what they show: see ../../protocol.ts. */
final class Instances {
  /** For the request that is being answered. */
  static Instances current;

  /** The members by which an object is compared, by its class's name. */
  private final Map<String, Object> shown;

  private final List<Class<?>> classes;

  /** An object's own constructor or method does not fit, so no other candidate for the call would help. */
  static final class WrongMember extends WrongSignature {
    WrongMember(String found) {
      super(found);
    }
  }

  Instances(Map<String, Object> shown, List<Class<?>> classes) {
    this.shown = shown;
    this.classes = classes;
  }

  Object make(Map<String, Object> tagged, Class<?> declared) throws ReflectiveOperationException {
    Class<?> kind = named((String) tagged.get("className"));
    if (!declared.isAssignableFrom(kind)) throw new WrongSignature("");
    List<Object> args = new ArrayList<>();
    List<List<Object>> steps = List.of();
    for (List<Object> entry : Json.<List<Object>>list(tagged.get("$new"))) {
      if (entry.get(0).equals("steps")) steps = Json.list(entry.get(1));
      else args.add(entry.get(1));
    }
    Object object = invoke(List.of(kind.getDeclaredConstructors()), null, args, kind.getSimpleName());
    for (List<Object> step : steps) {
      String name = (String) step.get(0);
      List<Object> values = Json.list(Json.map(step.get(1)).get("$tuple"));
      invoke(methods(kind, name), object, values, kind.getSimpleName() + "." + name);
    }
    return object;
  }

  /** Whether an object is of a class that the request names, or of one below that. */
  boolean knows(Object object) {
    for (Class<?> type : Members.lineage(object.getClass())) if (shown.containsKey(type.getSimpleName())) return true;
    return false;
  }

  /** By a member's name, what it gives. One that is absent or that throws gives the exception. */
  Map<String, Object> read(Object object) throws ReflectiveOperationException {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Class<?> type : Members.lineage(object.getClass())) {
      for (Map<String, Object> member : Json.<Map<String, Object>>list(shown.get(type.getSimpleName()))) {
        try {
          values.put((String) member.get("name"), value(object, member));
        } catch (InvocationTargetException error) {
          if (Errors.isOutOfMemory(error)) throw error;
          values.put((String) member.get("name"), error.getCause());
        }
      }
    }
    return values;
  }

  private static Object value(Object object, Map<String, Object> member) throws ReflectiveOperationException {
    String name = (String) member.get("camelName");
    boolean isAttribute = Boolean.TRUE.equals(member.get("isAttribute"));
    for (String spelling : isAttribute ? List.of(name, "get" + name, "is" + name) : List.of(name)) {
      for (Executable method : methods(object.getClass(), spelling)) {
        if (method.getParameterCount() == 0 && method.trySetAccessible()) return ((Method) method).invoke(object);
      }
    }
    Field field = isAttribute ? Members.field(object.getClass(), name) : null;
    return field == null ? new NoSuchMethodException(name) : field.get(object);
  }

  private Class<?> named(String name) throws ClassNotFoundException {
    for (Class<?> own : classes) if (own.getSimpleName().equals(name)) return own;
    throw new ClassNotFoundException(name);
  }

  /** Those of a class and of the classes above it, with this name as the problem has it or in camel case. */
  private static List<Executable> methods(Class<?> kind, String name) {
    List<Executable> found = new ArrayList<>();
    for (Class<?> type : Members.lineage(kind)) {
      for (Method method : type.getDeclaredMethods()) {
        boolean isNamed = method.getName().replace("_", "").equalsIgnoreCase(name.replace("_", ""));
        if (isNamed && !method.isSynthetic()) found.add(method);
      }
    }
    return found;
  }

  private static Object invoke(List<? extends Executable> members, Object receiver, List<Object> values, String name)
      throws ReflectiveOperationException {
    for (Executable member : members) {
      Object[] args;
      try {
        args = Decoder.decodeAll(values, member.getGenericParameterTypes());
      } catch (WrongMember inner) {
        throw inner;
      } catch (WrongSignature unfit) {
        // The next one is tried, since it may fit.
        continue;
      }
      member.setAccessible(true);
      if (member instanceof Constructor) return ((Constructor<?>) member).newInstance(args);
      return ((Method) member).invoke(receiver, args);
    }
    throw new WrongMember(members.isEmpty() ? name : Members.describe(members.get(0)));
  }
}
