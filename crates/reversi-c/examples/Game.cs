// The whole app from C#, as Unity or Godot would use it. Put the shared library beside your program.

using System;
using System.Runtime.InteropServices;

sealed class Reversi : IDisposable {
    const string Library = "reversi";
    const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

    [DllImport(Library)] static extern int reversi_app_new([MarshalAs(Utf8)] string folder, out IntPtr app);
    [DllImport(Library)] static extern int reversi_app_ask(IntPtr app, [MarshalAs(Utf8)] string request, out IntPtr answer);
    [DllImport(Library)] static extern int reversi_app_think(IntPtr app, uint milliseconds, [MarshalAs(UnmanagedType.I1)] out bool isBusy);
    [DllImport(Library)] static extern void reversi_app_free(IntPtr app);
    [DllImport(Library)] static extern IntPtr reversi_last_error();

    IntPtr app;

    // In Unity, give Application.persistentDataPath. With null, nothing is saved.
    public Reversi(string folder) => Check(reversi_app_new(folder, out app));

    // The library owns the answer, so it is copied and never freed.
    public string Ask(string request) {
        Check(reversi_app_ask(app, request, out IntPtr answer));
        return Marshal.PtrToStringUTF8(answer);
    }

    // Call this from Update or _Process.
    public bool Think(uint milliseconds) {
        Check(reversi_app_think(app, milliseconds, out bool isBusy));
        return isBusy;
    }

    public void Dispose() {
        reversi_app_free(app);
        app = IntPtr.Zero;
    }

    static void Check(int status) {
        if (status != 0) throw new InvalidOperationException(Marshal.PtrToStringUTF8(reversi_last_error()));
    }
}

static class Game {
    static void Main() {
        using (var reversi = new Reversi(null)) {
            reversi.Ask(@"{""apply"": {""play"": ""f5""}}");
            while (reversi.Think(8)) {
                // Parse reversi.Ask(@"""view"""), and draw a frame.
            }
            Console.WriteLine(reversi.Ask(@"{""export"": ""transcript""}"));
        }
    }
}
