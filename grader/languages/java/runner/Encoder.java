package juiz;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes a Java value as a tagged one. A `Shape` of ../requests.ts says how to read what could be read two ways. */
final class Encoder {
  private static final int MOST_DEPTH = 90;
  private static final long MOST_EXACT = (1L << 53) - 1;

  private final StringBuilder out = new StringBuilder();
  /** The collections that are being written, so that one which holds itself comes to an end. */
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>(4));

  /** It writes a node's item, in which another node is a mistake and is not followed. */
  private boolean isItem;

  static String encodeItem(Object value, Object shape) throws ReflectiveOperationException {
    Encoder encoder = new Encoder();
    encoder.isItem = true;
    encoder.write(value, shape);
    return encoder.out.toString();
  }

  static String encode(Object value, Object shape) throws ReflectiveOperationException {
    Encoder encoder = new Encoder();
    encoder.write(value, shape);
    return encoder.out.toString();
  }

  static String other(Object value) {
    String name = value.getClass().getSimpleName();
    return Json.quote(new StringBuilder("{\"$other\":"), name.substring(0, Math.min(name.length(), 100))) + "}";
  }

  private void write(Object value, Object given) throws ReflectiveOperationException {
    Map<String, Object> shape = given == null ? Map.of() : Json.map(given);
    if (value == null || value instanceof Boolean || value instanceof Integer) out.append(value);
    else if (value instanceof Number) number((Number) value);
    else if (value instanceof CharSequence || value instanceof Character) Json.quote(out, value.toString());
    else if (value instanceof char[] && shape.containsKey("isText")) Json.quote(out, new String((char[]) value));
    else if (value instanceof Optional) write(((Optional<?>) value).orElse(null), shape);
    else if (open.size() >= MOST_DEPTH || !open.add(value)) out.append(other(value));
    else {
      compound(value, shape);
      open.remove(value);
    }
  }

  private void number(Number number) {
    if (number instanceof Double || number instanceof Float || number instanceof BigDecimal) {
      String text = Double.toString(number.doubleValue());
      Json.quote(out.append("{\"$float\":"), text.replace("Infinity", "inf").replace("NaN", "nan").replace('E', 'e'));
      out.append('}');
    } else if (number instanceof BigInteger || number.longValue() > MOST_EXACT || number.longValue() < -MOST_EXACT) {
      Json.quote(out.append("{\"$int\":"), number.toString()).append('}');
    } else if (number instanceof Long || number instanceof Short || number instanceof Byte) out.append(number);
    else out.append(other(number));
  }

  private void compound(Object value, Map<String, Object> shape) throws ReflectiveOperationException {
    if (Nodes.current.nameOf(value.getClass()) != null) {
      out.append(isItem ? other(value) : Nodes.current.table(value, shape));
    } else if (Instances.current.knows(value)) seen(value, shape);
    else if (value instanceof int[]) out.append(Arrays.toString((int[]) value));
    else if (value.getClass().isArray()) {
      Object[] items = new Object[Array.getLength(value)];
      for (int i = 0; i < items.length; i++) items[i] = Array.get(value, i);
      items(items, shape);
    } else if (value instanceof Set) {
      out.append("{\"$set\":");
      items(((Set<?>) value).toArray(), shape);
      out.append('}');
    } else if (value instanceof Collection) items(((Collection<?>) value).toArray(), shape);
    else if (value instanceof Map) entries((Map<?, ?>) value, shape);
    else if (shape.containsKey("fields")) fields(value, shape);
    else out.append(other(value));
  }

  private void items(Object[] items, Map<String, Object> shape) throws ReflectiveOperationException {
    List<Object> shapes = Json.list(shape.get("items"));
    out.append('[');
    for (int i = 0; i < items.length; i++) {
      Json.separate(out);
      write(items[i], i < shapes.size() ? shapes.get(i) : shape.get("of"));
    }
    out.append(']');
  }

  private void entries(Map<?, ?> map, Map<String, Object> shape) throws ReflectiveOperationException {
    out.append("{\"$dict\":[");
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      entry(entry.getKey(), shape.get("keys"), entry.getValue(), shape.get("of"));
    }
    out.append("]}");
  }

  private void fields(Object object, Map<String, Object> shape) throws ReflectiveOperationException {
    List<String> names = Json.list(shape.get("fields"));
    Field[] fields = new Field[names.size()];
    for (int i = 0; i < fields.length; i++) fields[i] = Members.field(object.getClass(), names.get(i));
    if (Arrays.asList(fields).contains(null)) {
      out.append(other(object));
      return;
    }
    out.append("{\"$dict\":[");
    List<Object> shapes = Json.list(shape.get("items"));
    for (int i = 0; i < fields.length; i++) entry(names.get(i), null, fields[i].get(object), shapes.get(i));
    out.append("]}");
  }

  private void seen(Object object, Map<String, Object> shape) throws ReflectiveOperationException {
    List<String> names = Json.list(shape.get("fields"));
    List<Object> shapes = Json.list(shape.get("items"));
    out.append("{\"$seen\":[");
    for (Map.Entry<String, Object> member : Instances.current.read(object).entrySet()) {
      int at = names.indexOf(member.getKey());
      entry(member.getKey(), null, member.getValue(), at < 0 ? null : shapes.get(at));
    }
    Json.quote(out.append("],\"className\":"), object.getClass().getSimpleName()).append('}');
  }

  private void entry(Object key, Object keyShape, Object value, Object shape) throws ReflectiveOperationException {
    Json.separate(out).append('[');
    write(key, keyShape);
    out.append(',');
    write(value, shape);
    out.append(']');
  }
}
