package juiz;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads a program for one of many runs in a JVM. It refuses a class that could leave something behind. */
final class RerunLoader extends Submission {
  private static final String EXIT = "java/lang/System.exit(I)V";
  private static final Map<String, byte[]> CHECKED = new HashMap<>();
  /** This is remembered as well as thrown, because the program may catch what is thrown. */
  static boolean hasRefused;

  RerunLoader(List<String> names) {
    super(names);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    return name.equals(Exit.class.getName()) ? Exit.class : super.findClass(name);
  }

  @Override
  byte[] compiled(String name) throws ClassNotFoundException {
    if (!CHECKED.containsKey(name)) {
      ClassFile file = new ClassFile(super.compiled(name));
      hasRefused |= !isHarmless(file);
      if (hasRefused) throw new ClassNotFoundException(name);
      CHECKED.put(name, file.redirecting(EXIT, Exit.class.getName().replace('.', '/')));
    }
    return CHECKED.get(name);
  }

  private static boolean isHarmless(ClassFile file) {
    for (String member : file.usedMembers()) {
      String owner = member.substring(0, member.indexOf('.'));
      boolean isArray = owner.startsWith("[");
      if (!isArray && !Harmless.includes(member) && !new File(pathOf(owner)).isFile()) return false;
    }
    // A finalizer would run at any later time.
    return !file.hasText("finalize");
  }
}
