package juiz;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import juiz.Errors.WrongSignature;

/** Turns a tagged value into the type that the student declared, or throws `WrongSignature`. */
final class Decoder {
  static Object[] decodeAll(List<Object> values, Type[] types) throws ReflectiveOperationException {
    require(values.size() == types.length);
    Object[] decoded = new Object[types.length];
    for (int i = 0; i < types.length; i++) decoded[i] = decode(values.get(i), types[i]);
    return decoded;
  }

  static Object decode(Object value, Type type) throws ReflectiveOperationException {
    Class<?> raw = raw(type);
    Class<?> ofItems = type instanceof TypeVariable ? Nodes.current.itemClass() : null;
    if (ofItems != null && raw.isAssignableFrom(ofItems)) {
      try {
        return decode(value, ofItems);
      } catch (WrongSignature unfit) {
        // It is another type parameter than the nodes', so its bound is all that is known.
      }
    }
    if (raw == Optional.class) return Optional.ofNullable(decode(value, argument(type, 0)));
    require(value != null || !raw.isPrimitive());
    if (value == null) return null;
    if (value instanceof Boolean) return raw == boolean.class ? value : first(raw, value);
    if (value instanceof Long) return integer((Long) value, raw);
    if (value instanceof Double) return real((Double) value, raw);
    if (value instanceof String) return text((String) value, raw);
    if (value instanceof List) return sequence(Json.list(value), type);
    Map<String, Object> tagged = Json.map(value);
    if (tagged.containsKey("$new")) return Instances.current.make(tagged, raw);
    if (tagged.containsKey("$nodes")) return Nodes.current.make(Json.list(tagged.get("$nodes")), raw);
    if (tagged.containsKey("$function")) return TableFunction.make(tagged, type, raw);
    if (tagged.containsKey("$tuple")) return sequence(Json.list(tagged.get("$tuple")), type);
    if (tagged.containsKey("$set")) {
      return fill(first(raw, new LinkedHashSet<>(), new TreeSet<>()), Json.list(tagged.get("$set")), type);
    }
    if (tagged.containsKey("$dict")) {
      List<List<Object>> entries = Json.list(tagged.get("$dict"));
      boolean isTheirs = tagged.containsKey("record") && raw.getClassLoader() instanceof Submission;
      return isTheirs ? object(entries, raw) : map(entries, type);
    }
    if (tagged.containsKey("$float")) {
      String text = (String) tagged.get("$float");
      return real(Double.parseDouble(text.replace("inf", "Infinity").replace("nan", "NaN")), raw);
    }
    BigInteger big = new BigInteger((String) tagged.get("$int"));
    return raw.isInstance(big) || big.bitLength() >= Long.SIZE ? first(raw, big) : integer(big.longValue(), raw);
  }

  private static Object integer(long value, Class<?> raw) {
    if (value == (int) value && (raw == int.class || raw.isAssignableFrom(Integer.class))) return (int) value;
    if (raw == long.class || raw.isAssignableFrom(Long.class)) return value;
    if (value == (short) value && (raw == short.class || raw == Short.class)) return (short) value;
    if (value == (byte) value && (raw == byte.class || raw == Byte.class)) return (byte) value;
    return raw == BigInteger.class ? BigInteger.valueOf(value) : real(value, raw);
  }

  private static Object real(double value, Class<?> raw) {
    if (raw == float.class || raw == Float.class) return (float) value;
    if (raw == BigDecimal.class && Double.isFinite(value)) return BigDecimal.valueOf(value);
    return raw == double.class ? (Object) value : first(raw, (Object) value);
  }

  private static Object text(String value, Class<?> raw) {
    if (value.length() == 1 && (raw == char.class || raw == Character.class)) return value.charAt(0);
    return raw == char[].class ? value.toCharArray() : first(raw, value);
  }

  private static Object sequence(List<Object> items, Type type) throws ReflectiveOperationException {
    Class<?> raw = raw(type);
    if (!raw.isArray()) return fill(first(raw, new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>()), items, type);
    boolean isGeneric = type instanceof GenericArrayType;
    Type of = isGeneric ? ((GenericArrayType) type).getGenericComponentType() : raw.getComponentType();
    Object array = Array.newInstance(raw.getComponentType(), items.size());
    for (int i = 0; i < items.size(); i++) {
      Object item = decode(items.get(i), of);
      if (array instanceof int[]) ((int[]) array)[i] = (Integer) item;
      else Array.set(array, i, item);
    }
    return array;
  }

  private static Object fill(Collection<Object> collection, List<Object> items, Type type)
      throws ReflectiveOperationException {
    Type of = argument(type, 0);
    for (Object item : items) collection.add(decode(item, of));
    return collection;
  }

  private static Object map(List<List<Object>> entries, Type type) throws ReflectiveOperationException {
    Map<Object, Object> map = first(raw(type), new LinkedHashMap<>(), new TreeMap<>());
    for (List<Object> entry : entries) {
      map.put(decode(entry.get(0), argument(type, 0)), decode(entry.get(1), argument(type, 1)));
    }
    return map;
  }

  /** Makes a record by a constructor that takes the fields in order, or else field by field. */
  private static Object object(List<List<Object>> entries, Class<?> raw) throws ReflectiveOperationException {
    List<Object> values = new ArrayList<>();
    for (List<Object> entry : entries) values.add(entry.get(1));
    for (Constructor<?> constructor : raw.getDeclaredConstructors()) {
      if (constructor.getParameterCount() != values.size() || !constructor.trySetAccessible()) continue;
      try {
        return constructor.newInstance(decodeAll(values, constructor.getGenericParameterTypes()));
      } catch (WrongSignature unfit) {
        // The next constructor is tried, since it may fit.
      }
    }
    Object object = Members.instance(raw);
    for (List<Object> entry : entries) {
      Field field = Members.field(raw, (String) entry.get(0));
      require(object != null && field != null);
      field.set(object, decode(entry.get(1), field.getGenericType()));
    }
    return object;
  }

  @SafeVarargs
  private static <T> T first(Class<?> raw, T... choices) {
    for (T choice : choices) if (raw.isInstance(choice)) return choice;
    throw new WrongSignature("");
  }

  private static void require(boolean fits) {
    if (!fits) throw new WrongSignature("");
  }

  private static Type argument(Type type, int index) {
    if (!(type instanceof ParameterizedType)) return Object.class;
    return ((ParameterizedType) type).getActualTypeArguments()[index];
  }

  private static Class<?> raw(Type type) {
    if (type instanceof Class) return (Class<?>) type;
    if (type instanceof ParameterizedType) return raw(((ParameterizedType) type).getRawType());
    if (type instanceof WildcardType) return raw(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof TypeVariable) return raw(((TypeVariable<?>) type).getBounds()[0]);
    return Array.newInstance(raw(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
  }
}
