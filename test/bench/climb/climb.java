import java.util.Scanner;

class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int count = in.nextInt();
    int[] altitudes = new int[count];
    int length = 1, gain = 0, start = 0;
    for (int i = 0; i < count; i++) {
      altitudes[i] = in.nextInt();
      if (i > 0 && altitudes[i] <= altitudes[i - 1]) start = i;
      if (i - start + 1 > length) {
        length = i - start + 1;
        gain = altitudes[i] - altitudes[start];
      }
    }
    System.out.println(length + " " + gain);
  }
}
