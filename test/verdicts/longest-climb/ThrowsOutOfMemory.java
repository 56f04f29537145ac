// expect: runtime-error line=4
class Main {
  public static void main(String[] args) {
    throw new OutOfMemoryError("the stack is full");
  }
}
