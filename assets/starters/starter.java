// Save as Main.java, write minHp, and run:
//   javac Main.java
//   dungeon judge -- java Main
import static java.lang.Math.*;

import java.io.*;
import java.util.*;

public class Main {
    static int minHp(int[][] room) {
        // Return the least HP that the knight can start with.
        return 0;
    }

    public static void main(String[] args) throws IOException {
        StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
        int rows = Integer.parseInt(in.nextToken());
        int cols = Integer.parseInt(in.nextToken());
        int[][] room = new int[rows][cols];
        for (int[] row : room)
            for (int j = 0; j < cols; j++) row[j] = Integer.parseInt(in.nextToken());
        System.out.println(minHp(room));
    }
}
