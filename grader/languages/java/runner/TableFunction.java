package juiz;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import juiz.Errors.WrongSignature;

/** A function that looks its arguments up in a table, as whichever interface the student's parameter has. */
final class TableFunction implements InvocationHandler {
  private final List<List<Object>> rows;
  private final Object otherwise;
  private final Type returns;

  private TableFunction(Map<String, Object> table, Type returns) {
    this.rows = Json.list(table.get("$function"));
    this.otherwise = table.get("otherwise");
    this.returns = returns;
  }

  static Object make(Map<String, Object> table, Type type, Class<?> raw) throws ReflectiveOperationException {
    List<Method> methods = new ArrayList<>();
    for (Method method : raw.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers()) && !method.getName().equals("equals")) methods.add(method);
    }
    if (!raw.isInterface() || methods.size() != 1) throw new WrongSignature("");
    TableFunction function = new TableFunction(table, resultType(methods.get(0), type));
    // This throws if the interface has a result of another type.
    Decoder.decode(function.otherwise, function.returns);
    return Proxy.newProxyInstance(raw.getClassLoader(), new Class<?>[] {raw}, function);
  }

  /** A generic interface's result is its last type argument, as in `Function<T, R>` and `UnaryOperator<T>`. */
  private static Type resultType(Method method, Type declared) {
    Type result = method.getGenericReturnType();
    if (!(result instanceof TypeVariable) || !(declared instanceof ParameterizedType)) return result;
    Type[] arguments = ((ParameterizedType) declared).getActualTypeArguments();
    return arguments[arguments.length - 1];
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
    if (method.getDeclaringClass() == Object.class) {
      if (method.getName().equals("equals")) return proxy == args[0];
      return method.getName().equals("hashCode") ? (Object) System.identityHashCode(proxy) : "function";
    }
    if (method.isDefault()) return invokeDefault(proxy, method, args);
    List<Object> given = args == null ? List.of() : Arrays.asList(args);
    for (List<Object> row : rows) {
      if (allMatch(row.subList(0, row.size() - 1), given)) return Decoder.decode(row.get(row.size() - 1), returns);
    }
    return Decoder.decode(otherwise, returns);
  }

  /** For such methods as `negate`. It is found by name, because the runner must also compile on Java before 16. */
  private static Object invokeDefault(Object proxy, Method method, Object[] args) throws Throwable {
    try {
      return InvocationHandler.class
          .getMethod("invokeDefault", Object.class, Method.class, Object[].class)
          .invoke(null, proxy, method, args);
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  private static boolean allMatch(List<Object> tagged, List<Object> held) throws ReflectiveOperationException {
    if (tagged.size() != held.size()) return false;
    for (int i = 0; i < tagged.size(); i++) if (!matches(tagged.get(i), held.get(i))) return false;
    return true;
  }

  /** Whether a tagged value equals a Java one, of any of the types that it could have been decoded as. */
  private static boolean matches(Object tagged, Object held) throws ReflectiveOperationException {
    if (tagged == null || held == null || tagged instanceof Boolean) return Objects.equals(tagged, held);
    if (tagged instanceof String) return tagged.equals(held instanceof char[] ? new String((char[]) held) : "" + held);
    if (held instanceof Number) return isSameNumber(tagged, (Number) held);
    if (tagged instanceof List) return allMatch(Json.list(tagged), itemsOf(held));
    if (!(tagged instanceof Map)) return false;
    Map<String, Object> parts = Json.map(tagged);
    if (parts.containsKey("$tuple")) return matches(parts.get("$tuple"), held);
    if (parts.containsKey("$set")) return held instanceof Set && anyOrder(Json.list(parts.get("$set")), itemsOf(held));
    if (!parts.containsKey("$dict")) return false;
    if (held instanceof Map) return anyOrder(Json.list(parts.get("$dict")), itemsOf(((Map<?, ?>) held).entrySet()));
    for (List<Object> entry : Json.<List<Object>>list(parts.get("$dict"))) {
      Field field = Members.field(held.getClass(), String.valueOf(entry.get(0)));
      if (field == null || !matches(entry.get(1), field.get(held))) return false;
    }
    return true;
  }

  private static boolean isSameNumber(Object tagged, Number held) throws ReflectiveOperationException {
    try {
      return Decoder.decode(tagged, held.getClass()).equals(held);
    } catch (WrongSignature unlike) {
      return false;
    }
  }

  private static boolean anyOrder(List<Object> tagged, List<Object> held) throws ReflectiveOperationException {
    int matched = 0;
    for (Object one : tagged) for (Object other : held) if (matches(one, other)) matched++;
    return matched == tagged.size() && matched == held.size();
  }

  private static List<Object> itemsOf(Object held) {
    if (held instanceof Collection) return new ArrayList<>((Collection<?>) held);
    if (held instanceof Map.Entry) {
      return Arrays.asList(((Map.Entry<?, ?>) held).getKey(), ((Map.Entry<?, ?>) held).getValue());
    }
    List<Object> items = new ArrayList<>();
    if (held.getClass().isArray()) for (int i = 0; i < Array.getLength(held); i++) items.add(Array.get(held, i));
    return items;
  }
}
