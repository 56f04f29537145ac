package juiz;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import juiz.Errors.WrongSignature;

/** Copies the course's own nodes to and from a table of objects, during one call; see ../../protocol.ts. */
final class Nodes {
  /** Those of the call that is being answered. */
  static Nodes current = new Nodes(Map.of(), List.of(), null);

  private final Map<String, Object> layouts;
  private final List<Class<?>> classes;
  private final String itemClass;
  private final Map<Class<?>, Field[]> fieldsByClass = new HashMap<>();
  private final Map<Class<?>, String> namesByClass = new HashMap<>();
  private final Set<Object> given = Collections.newSetFromMap(new IdentityHashMap<>());

  Nodes(Map<String, Object> layouts, List<Class<?>> classes, String itemClass) {
    this.layouts = layouts;
    this.classes = classes;
    this.itemClass = itemClass;
  }

  /** What the `T` of a generic node stands for, or null if the problem does not say. */
  Class<?> itemClass() {
    for (Class<?> own : classes) if (own.getSimpleName().equals(itemClass)) return own;
    for (Class<?> boxed : List.of(Integer.class, Long.class, Double.class, Character.class, String.class)) {
      if (boxed.getSimpleName().equals(itemClass)) return boxed;
    }
    return null;
  }

  /** Later rows are made first, so that a `record` can be passed the nodes that follow its own. */
  Object make(List<List<Object>> rows, Class<?> declared) throws ReflectiveOperationException {
    if (rows.isEmpty()) {
      if (declared.getClassLoader() instanceof Submission || declared == Object.class) return null;
      throw new WrongSignature("");
    }
    Map<Object, Class<?>> kinds = kindsOf(rows, declared);
    Object[] objects = new Object[rows.size()];
    Map<Class<?>, Blanks> blanks = new HashMap<>();
    for (int i = objects.length - 1; i >= 0; i--) {
      Class<?> kind = kinds.get(rows.get(i).get(0));
      if (!blanks.containsKey(kind)) blanks.put(kind, isRecord(kind) ? null : new Blanks(kind));
      objects[i] = blanks.get(kind) == null ? record(kind, rows.get(i), objects) : blanks.get(kind).next();
      given.add(objects[i]);
    }
    for (int i = 0; i < objects.length; i++) {
      if (blanks.get(objects[i].getClass()) == null) continue;
      Field[] fields = fields(objects[i].getClass());
      for (int at = 0; at < fields.length; at++) fields[at].set(objects[i], cell(rows.get(i), at, fields[at], objects));
    }
    return objects[0];
  }

  /** A container's nodes are of its field's own class, since two containers may each have an inner `Node`. */
  private Map<Object, Class<?>> kindsOf(List<List<Object>> rows, Class<?> declared) {
    Map<Object, Class<?>> kinds = new HashMap<>();
    Class<?> outer = named((String) rows.get(0).get(0), declared);
    kinds.put(rows.get(0).get(0), outer);
    Field[] fields = fields(outer);
    String last = (String) rows.get(rows.size() - 1).get(0);
    if (!kinds.containsKey(last)) kinds.put(last, named(last, fields[fields.length - 1].getType()));
    return kinds;
  }

  private Class<?> named(String name, Class<?> declared) {
    if (name.equals(declared.getSimpleName())) return declared;
    for (Class<?> own : classes) if (own.getSimpleName().equals(name) && declared.isAssignableFrom(own)) return own;
    throw new WrongSignature("");
  }

  private Object cell(List<Object> row, int at, Field field, Object[] objects) throws ReflectiveOperationException {
    Object cell = row.get(1 + at);
    if (at < part((String) row.get(0), "values").size()) return Decoder.decode(cell, field.getGenericType());
    if (!(cell instanceof List)) return cell == null ? null : objects[((Long) cell).intValue()];
    List<Object> children = new ArrayList<>();
    for (Long child : Json.<Long>list(cell)) children.add(objects[child.intValue()]);
    Class<?> type = field.getType();
    if (type.isArray()) return children.toArray((Object[]) Array.newInstance(type.getComponentType(), 0));
    Collection<Object> collection = Json.collection(Decoder.decode(List.of(), type));
    collection.addAll(children);
    return collection;
  }

  private static boolean isRecord(Class<?> kind) {
    return kind.getSuperclass() != null && kind.getSuperclass().getName().equals("java.lang.Record");
  }

  private Object record(Class<?> kind, List<Object> row, Object[] objects) throws ReflectiveOperationException {
    List<Field> named = Arrays.asList(fields(kind));
    List<Class<?>> types = new ArrayList<>();
    List<Object> args = new ArrayList<>();
    for (Field field : kind.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers())) continue;
      int at = named.indexOf(field);
      types.add(field.getType());
      args.add(at < 0 ? zero(field.getType()) : cell(row, at, field, objects));
    }
    Constructor<?> constructor = kind.getDeclaredConstructor(types.toArray(new Class<?>[0]));
    constructor.setAccessible(true);
    return constructor.newInstance(args.toArray());
  }

  /** Runs a constructor if one takes zeros and nulls, because it may set fields that the problem does not name. */
  private static final class Blanks {
    private Constructor<?> shortest;
    private final Object[] args;
    private Object unsafe;
    private Method allocate;

    Blanks(Class<?> kind) {
      for (Constructor<?> one : kind.getDeclaredConstructors()) {
        if (shortest == null || one.getParameterCount() < shortest.getParameterCount()) shortest = one;
      }
      if (shortest == null || Modifier.isAbstract(kind.getModifiers())) throw new WrongSignature("");
      shortest.setAccessible(true);
      Class<?>[] types = shortest.getParameterTypes();
      args = new Object[types.length];
      for (int i = 0; i < args.length; i++) args[i] = zero(types[i]);
    }

    Object next() throws ReflectiveOperationException {
      if (unsafe != null) return allocate.invoke(unsafe, shortest.getDeclaringClass());
      try {
        return shortest.newInstance(args);
      } catch (InvocationTargetException refused) {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        unsafe = field.get(null);
        allocate = field.getType().getMethod("allocateInstance", Class.class);
        return next();
      }
    }
  }

  private static Object zero(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  /** The problem's name for an object's class or one above it, if that is a node's or a container's. Otherwise null. */
  String nameOf(Class<?> kind) {
    if (layouts.isEmpty()) return null;
    if (!namesByClass.containsKey(kind)) namesByClass.put(kind, findName(kind));
    return namesByClass.get(kind);
  }

  private String findName(Class<?> kind) {
    for (Class<?> type : Members.lineage(kind)) {
      if (layouts.containsKey(type.getSimpleName())) return type.getSimpleName();
    }
    return null;
  }

  private List<String> part(String name, String which) {
    return Json.list(Json.map(layouts.get(name)).get(which));
  }

  /** The fields that hold values, and then those that hold links. */
  private Field[] fields(Class<?> kind) {
    Field[] fields = fieldsByClass.get(kind);
    if (fields != null) return fields;
    List<String> names = new ArrayList<>(part(nameOf(kind), "values"));
    names.addAll(part(nameOf(kind), "links"));
    fields = new Field[names.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = Members.field(kind, names.get(i));
      if (fields[i] == null) throw new NoSuchFieldError(kind.getSimpleName() + " has no field " + names.get(i));
    }
    fieldsByClass.put(kind, fields);
    return fields;
  }

  /** Gives each object one row, so that a cycle comes to an end, and uses no recursion, so that no depth matters. */
  String table(Object start, Map<String, Object> shape) throws ReflectiveOperationException {
    Table table = new Table();
    table.link(start);
    StringBuilder rows = new StringBuilder("{\"$nodes\":[");
    StringBuilder reused = new StringBuilder("],\"given\":[");
    List<Object> shapes = Json.list(shape.get("values"));
    for (int i = 0; i < table.objects.size(); i++) {
      Object object = table.objects.get(i);
      String name = nameOf(object.getClass());
      int values = part(name, "values").size();
      Json.quote(Json.separate(rows).append('['), name);
      Field[] fields = fields(object.getClass());
      for (int at = 0; at < fields.length; at++) {
        Object held = fields[at].get(object);
        Object itemShape = at < shapes.size() ? shapes.get(at) : null;
        if (at >= values) rows.append(',').append(table.links(held));
        else rows.append(',').append(held instanceof Integer ? held : Encoder.encodeItem(held, itemShape));
      }
      rows.append(']');
      if (given.contains(object)) Json.separate(reused).append(i);
    }
    return rows.append(reused).append("]}").toString();
  }

  private final class Table {
    final List<Object> objects = new ArrayList<>();
    final Map<Object, Integer> indexes = new IdentityHashMap<>();

    String links(Object held) {
      if (nameOf(held == null ? Object.class : held.getClass()) != null) return link(held);
      Object many = held instanceof Collection ? ((Collection<?>) held).toArray() : held;
      if (!(many instanceof Object[])) return link(held);
      StringBuilder out = new StringBuilder("[");
      for (Object one : (Object[]) many) Json.separate(out).append(link(one));
      return out.append(']').toString();
    }

    String link(Object held) {
      if (held == null) return "null";
      if (nameOf(held.getClass()) == null) return Encoder.other(held);
      if (indexes.putIfAbsent(held, objects.size()) == null) objects.add(held);
      return indexes.get(held).toString();
    }
  }
}
