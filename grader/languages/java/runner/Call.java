package juiz;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.BaseStream;
import juiz.Errors.WrongSignature;

/** Makes one call, or a series of steps on one object, and describes what came of it. */
final class Call {
  private final Map<String, Object> function;
  private final List<Executable> candidates;
  private final List<Class<?>> classes;
  private final Map<String, Object> aliases;
  private final Map<String, List<Executable>> stepCandidates = new HashMap<>();

  /** A method or a constructor, with arguments of its own types. */
  private static final class Bound {
    final Executable member;
    final Object[] args;
    /** The first argument is the object that the method is called on. */
    final boolean isOnFirst;

    Bound(Executable member, List<Object> values, boolean isOnFirst) throws ReflectiveOperationException {
      List<Type> types = new ArrayList<>(List.of(member.getGenericParameterTypes()));
      if (isOnFirst) types.add(0, member.getDeclaringClass());
      this.member = member;
      this.args = Decoder.decodeAll(values, types.toArray(new Type[0]));
      this.isOnFirst = isOnFirst;
    }

    Object invoke(Object receiver) throws ReflectiveOperationException {
      if (member instanceof Constructor) return ((Constructor<?>) member).newInstance(args);
      if (isOnFirst) return ((Method) member).invoke(args[0], Arrays.copyOfRange(args, 1, args.length));
      if (receiver == null && !Modifier.isStatic(member.getModifiers())) {
        receiver = Members.instance(member.getDeclaringClass());
        if (receiver == null) throw new WrongSignature(Members.describe(member));
      }
      return ((Method) member).invoke(receiver, args);
    }
  }

  Call(Map<String, Object> function, List<Executable> candidates, List<Class<?>> classes, Map<String, Object> aliases) {
    this.function = function;
    this.candidates = candidates;
    this.classes = classes;
    this.aliases = aliases;
  }

  String answer(Map<String, Object> request) throws ReflectiveOperationException {
    Map<String, Object> nodes = Json.map(request.getOrDefault("nodes", Map.of()));
    Nodes.current = new Nodes(nodes, classes, (String) function.get("itemClass"));
    Instances.current = new Instances(Json.map(request.getOrDefault("objects", Map.of())), classes);
    if (request.containsKey("withoutObject")) return stepsReply(null, request);
    Bound bound = bind(candidates, request);
    // Changes are not reported for an object, which may keep and change what its constructor was given.
    if (request.containsKey("steps")) return stepsReply(bound, request);
    List<String> before = snapshot(bound);
    StringBuilder out = new StringBuilder("{");
    try {
      Object result = bound.invoke(null);
      boolean isLazy = request.containsKey("take");
      String encoded = isLazy ? taken(result, request.get("take")) : Encoder.encode(result, function.get("returns"));
      out.append("\"returns\":").append(encoded);
    } catch (InvocationTargetException | RuntimeException error) {
      if (Errors.isOutOfMemory(error)) throw error;
      out.append(Errors.describe(error, aliases));
    }
    out.append(",\"changed\":{");
    List<String> after = snapshot(bound);
    for (int i = 0; i < after.size(); i++) {
      boolean isReported = Json.list(request.get("watched")).contains((long) i) || !after.get(i).equals(before.get(i));
      if (isReported) Json.separate(out).append("\"" + i + "\":").append(after.get(i));
    }
    return out.append("}}").toString();
  }

  private Bound bind(List<Executable> candidates, Map<String, Object> request)
      throws ReflectiveOperationException {
    for (Executable candidate : candidates) {
      try {
        return new Bound(candidate, Json.list(request.get("args")), function.containsKey("owner"));
      } catch (Instances.WrongMember inner) {
        throw inner;
      } catch (WrongSignature unfit) {
        // The next one of the same name is tried, since it may fit.
      }
    }
    throw new WrongSignature(Members.describe(candidates.get(0)));
  }

  private List<String> snapshot(Bound bound) throws ReflectiveOperationException {
    List<Object> shapes = Json.list(function.get("params"));
    List<String> encoded = new ArrayList<>();
    for (int i = 0; i < bound.args.length; i++) encoded.add(Encoder.encode(bound.args[i], shapes.get(i)));
    return encoded;
  }

  private String taken(Object result, Object count) throws ReflectiveOperationException {
    if (result == null) return "null";
    Object source = result instanceof BaseStream ? ((BaseStream<?, ?>) result).iterator() : result;
    if (source instanceof Iterable && !(source instanceof Collection)) source = ((Iterable<?>) source).iterator();
    if (!(source instanceof Iterator)) return Encoder.other(result);
    Iterator<?> iterator = (Iterator<?>) source;
    Object shape = Json.map(function.get("returns")).get("of");
    StringBuilder out = new StringBuilder("[");
    for (long left = count == null ? Long.MAX_VALUE : (Long) count; left > 0 && iterator.hasNext(); left--) {
      Json.separate(out).append(Encoder.encode(iterator.next(), shape));
    }
    return out.append(']').toString();
  }

  /** Without a constructor, every step is static. */
  private String stepsReply(Bound constructor, Map<String, Object> request) throws ReflectiveOperationException {
    Object object = null;
    try {
      if (constructor != null) object = constructor.invoke(null);
      return "{\"steps\":" + steps(object, request) + "}";
    } catch (InvocationTargetException error) {
      if (Errors.isOutOfMemory(error)) throw error;
      return "{" + Errors.describe(error, aliases) + ",\"inStep\":" + (constructor == null || object != null) + "}";
    }
  }

  private String steps(Object object, Map<String, Object> request) throws ReflectiveOperationException {
    StringBuilder out = new StringBuilder("[");
    for (Map<String, Object> step : Json.<Map<String, Object>>list(request.get("steps"))) {
      String name = (String) step.get("name");
      Map<String, Object> wanted = Json.map(Json.map(function.get("methods")).get(name));
      try {
        String reply = step(object, step, wanted);
        Json.separate(out).append(reply);
      } catch (InvocationTargetException error) {
        List<String> declared = Errors.names(error, aliases);
        declared.retainAll(Json.list(step.get("raises")));
        if (declared.isEmpty()) throw error;
        Json.quote(Json.separate(out).append("{\"raises\":"), declared.get(0)).append('}');
      }
    }
    return out.append(']').toString();
  }

  private String step(Object object, Map<String, Object> step, Map<String, Object> wanted)
      throws ReflectiveOperationException {
    String name = (String) step.get("name");
    Class<?> owner = object == null ? candidates.get(0).getDeclaringClass() : object.getClass();
    if (!stepCandidates.containsKey(name)) {
      stepCandidates.put(name, Members.methods(Members.lineage(owner), wanted));
    }
    List<Executable> methods = stepCandidates.get(name);
    boolean isAttribute = Boolean.TRUE.equals(step.get("isAttribute"));
    boolean hasGetter = false;
    for (Executable method : methods) hasGetter |= method.getParameterCount() == 0;
    if (isAttribute && !hasGetter) {
      Field field = Members.field(owner, name, step.containsKey("isStatic"));
      if (field != null) return "{\"returns\":" + Encoder.encode(field.get(object), wanted.get("returns")) + "}";
    }
    if (methods.isEmpty()) throw new WrongSignature(owner.getSimpleName() + "." + step.get("camelName"));
    Bound bound = bind(methods, step);
    StringBuilder out = new StringBuilder("{\"returns\":");
    out.append(Encoder.encode(bound.invoke(object), wanted.get("returns")));
    if (!step.containsKey("watched")) return out.append('}').toString();
    out.append(",\"changed\":{");
    for (long at : Json.<Long>list(step.get("watched"))) {
      Object shape = Json.list(wanted.get("params")).get((int) at);
      Json.separate(out).append("\"" + at + "\":").append(Encoder.encode(bound.args[(int) at], shape));
    }
    return out.append("}}").toString();
  }
}
