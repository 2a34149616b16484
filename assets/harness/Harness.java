// Given a class and the name of its method, calls that on each case.
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

public class Harness {
    private static final int MILLISECONDS_OF_PATIENCE = 60_000;

    public static void main(String[] names) throws Exception {
        Class<?> owner = Class.forName(names[0]);
        Method method = owner.getDeclaredMethod(names[1], int[][].class);
        method.setAccessible(true);
        reply(0, "ready");
        for (int number = 1; ; number++) {
            Object rooms = awaitCase(number);
            try {
                boolean isStatic = Modifier.isStatic(method.getModifiers());
                reply(number, method.invoke(isStatic ? null : fresh(owner), rooms));
            } catch (InvocationTargetException thrown) {
                thrown.getCause().printStackTrace();
                reply(number, "!");
            }
        }
    }

    private static Object fresh(Class<?> owner) throws Exception {
        Constructor<?> constructor = owner.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        // LeetCode's editor plugins nest the solution in another class, which it then needs.
        boolean isInner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        return isInner ? constructor.newInstance(fresh(owner.getEnclosingClass())) : constructor.newInstance();
    }

    private static int[][] awaitCase(int number) throws Exception {
        Path path = Paths.get("talk-" + number + ".in");
        for (int waited = 0; !Files.exists(path); waited++) {
            if (waited > MILLISECONDS_OF_PATIENCE) System.exit(0);
            Thread.sleep(1);
        }
        java.util.List<String> lines = Files.readAllLines(path);
        int[][] rooms = new int[lines.size() - 1][];
        for (int i = 0; i < rooms.length; i++) {
            String[] words = lines.get(i + 1).split(" ");
            rooms[i] = new int[words.length];
            for (int j = 0; j < words.length; j++) rooms[i][j] = Integer.parseInt(words[j]);
        }
        return rooms;
    }

    private static void reply(int number, Object answer) throws Exception {
        System.out.flush();
        Files.write(Paths.get("talk-" + number + ".out"), (answer + "\n").getBytes("UTF-8"));
    }
}
