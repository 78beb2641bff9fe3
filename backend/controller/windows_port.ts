import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { BAUD_RATE } from "./protocol.ts";
import type { Port, PortFault, PortListener } from "./serial.ts";

/** Time for PowerShell to start and for Windows to dial. */
const OPEN_TIMEOUT_MS = 30_000;
const OPENED = "port is open";
const FAULTS: Record<number, PortFault> = { 10: "missing", 11: "busy", 12: "not-serial" };

/**
 * Copies between a port and the standard streams until either ends, then kills itself, as closing
 * the port may hang. It keeps to what PowerShell 5.1 has, and has no double quotes, which Windows'
 * command line would eat.
 */
const BRIDGE = `
$ErrorActionPreference = 'Stop';
try {
  $port = New-Object System.IO.Ports.SerialPort;
  $port.PortName = $env:WICKLIGHT_PORT;
  $port.BaudRate = ${BAUD_RATE};
  $port.WriteTimeout = 3000;
  $port.Open();
} catch {
  $cause = $_.Exception.GetBaseException();
  if ($cause -is [ArgumentException]) { exit 12 };
  $isListed = [System.IO.Ports.SerialPort]::GetPortNames() -contains $env:WICKLIGHT_PORT;
  if (-not ($isListed -or [System.IO.File]::Exists($env:WICKLIGHT_PORT))) { exit 10 };
  if ($_.Exception.InnerException -is [UnauthorizedAccessException]) { exit 11 };
  exit 1;
};
[Console]::Error.WriteLine('${OPENED}');
$fromHost = [Console]::OpenStandardInput();
$toHost = [Console]::OpenStandardOutput();
$up = New-Object byte[] 4096;
$down = New-Object byte[] 4096;
$hearing = $port.BaseStream.ReadAsync($up, 0, $up.Length);
$telling = $fromHost.ReadAsync($down, 0, $down.Length);
try {
  while ($true) {
    [void][Threading.Tasks.Task]::WaitAny([Threading.Tasks.Task[]]@($hearing, $telling));
    if ($hearing.IsCompleted) {
      $count = $hearing.GetAwaiter().GetResult();
      if ($count -eq 0) { break };
      $toHost.Write($up, 0, $count);
      $toHost.Flush();
      $hearing = $port.BaseStream.ReadAsync($up, 0, $up.Length);
    };
    if ($telling.IsCompleted) {
      $count = $telling.GetAwaiter().GetResult();
      if ($count -eq 0) { break };
      $port.Write($down, 0, $count);
      $telling = $fromHost.ReadAsync($down, 0, $down.Length);
    };
  };
} finally {
  [Diagnostics.Process]::GetCurrentProcess().Kill();
}`.replace(/\n\s*/g, " ");

/**
 * A serial port on Windows, held by a PowerShell child. Opening, writing and closing a Bluetooth
 * port can each hang there, and a child can be killed.
 */
export class WindowsPort implements Port {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #openTimer: ReturnType<typeof setTimeout>;
  #isClosed = false;

  constructor(name: string, listener: PortListener, shell = "powershell.exe") {
    const fail = (fault: PortFault) => {
      if (this.#isClosed) return;
      this.close();
      listener.closed(fault);
    };
    const args = ["-NoProfile", "-NonInteractive", "-InputFormat", "None", "-Command", BRIDGE];
    // The name goes by the environment, so that it is never read as script.
    const env = { ...Deno.env.toObject(), WICKLIGHT_PORT: name.replace(/^\\\\\.\\/, "") };
    this.#child = spawn(shell, args, { env, windowsHide: true })
      .on("error", () => fail("hung-up"))
      .on("close", (code) => fail(FAULTS[code ?? 0] ?? "hung-up"));
    this.#openTimer = setTimeout(() => fail("hung-up"), OPEN_TIMEOUT_MS);

    const { stdin, stdout, stderr } = this.#child;
    // The exit that follows a broken pipe says why.
    stdin.on("error", () => {});
    stderr.on("data", (bytes) => {
      if (this.#isClosed || !String(bytes).includes(OPENED)) return;
      clearTimeout(this.#openTimer);
      listener.opened();
      stdout.on("data", (bytes) => this.#isClosed || listener.received(bytes.toString("latin1")));
    });
  }

  write(text: string): void {
    const { stdin } = this.#child;
    if (stdin.writable && !stdin.writableNeedDrain) stdin.write(text);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#openTimer);
    this.#child.kill("SIGKILL");
  }
}
