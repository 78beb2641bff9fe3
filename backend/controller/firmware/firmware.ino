// The Wicklight controller, for an Arduino Uno or Nano: a joystick, three buttons and an RGB LED,
// on an HC-05 or on the USB cable. docs/controller.md has the wiring and the protocol.

#include <SoftwareSerial.h>
#include <avr/sleep.h>

// Change these to suit your parts.
const bool LED_IS_COMMON_ANODE = false;
const bool SWAP_AXES = false;
const bool INVERT_X = false;
const bool INVERT_Y = false;
const long MODULE_BAUD = 9600;  // Some modules ship at 38400.

const uint8_t FROM_MODULE_PIN = 2;
const uint8_t TO_MODULE_PIN = 3;
const uint8_t RED_PIN = 9;
const uint8_t GREEN_PIN = 10;
const uint8_t BLUE_PIN = 11;
const uint8_t X_PIN = A1;
const uint8_t Y_PIN = A0;

// In percent of the stick's travel. The gaps keep a stick on a border from chattering.
const int ENGAGE_PERCENT = 25;
const int RELEASE_PERCENT = 18;
const int CHANGE_AXIS_PERCENT = 10;

const long USB_BAUD = 9600;
const unsigned long SAMPLE_MS = 4;
const unsigned long DEBOUNCE_MS = 20;
const unsigned long REPEAT_MS = 50;
const unsigned long HOST_LOST_MS = 2000;
const unsigned long CALL_OUT_MS = 1000;
const unsigned long BLINK_MS = 1000;
const unsigned long BYTE_GAP_MS = 4;

const uint8_t CENTRE = 0x00;
const uint8_t UP = 'W';
const uint8_t LEFT = 'A';
const uint8_t DOWN = 'S';
const uint8_t RIGHT = 'D';

const uint8_t LED_LINE_LENGTH = sizeof "LED rrggbb xx" - 1;

struct Button {
  uint8_t pin;
  uint8_t code;
  bool isDown;
  unsigned long agreedAt;  // When the pin last read as `isDown` says.
};

// A line on its way in. `length` stops one past the longest valid line.
struct Inbox {
  char text[LED_LINE_LENGTH];
  uint8_t length;
  unsigned long byteAt;
};

SoftwareSerial radio(FROM_MODULE_PIN, TO_MODULE_PIN);
Inbox radioInbox;
Inbox usbInbox;
Button buttons[] = {{5, 'P', false, 0}, {6, 'C', false, 0}, {7, 'X', false, 0}};

int centreX;
int centreY;
uint8_t direction = CENTRE;
unsigned long directionSentAt;
unsigned long sampledAt;
bool hasHost = false;
unsigned long hostHeardAt;

// The LED

void setLeg(uint8_t pin, uint8_t brightness) {
  analogWrite(pin, LED_IS_COMMON_ANODE ? 255 - brightness : brightness);
}

void setLed(uint8_t red, uint8_t green, uint8_t blue) {
  setLeg(RED_PIN, red);
  setLeg(GREEN_PIN, green);
  setLeg(BLUE_PIN, blue);
}

void blinkWithoutHost() {
  if (millis() - hostHeardAt >= HOST_LOST_MS) hasHost = false;
  if (!hasHost) setLed((millis() - hostHeardAt) / BLINK_MS % 2 == 0 ? 255 : 0, 0, 0);
}

// From the host

// Gives -1 unless both characters are hex digits.
int hexByte(const char *text) {
  if (!isxdigit(text[0]) || !isxdigit(text[1])) return -1;
  const char digits[] = {text[0], text[1], '\0'};
  return strtol(digits, NULL, 16);
}

bool obeyLedLine(const Inbox &inbox) {
  const char *text = inbox.text;
  if (inbox.length != LED_LINE_LENGTH || memcmp(text, "LED ", 4) != 0 || text[10] != ' ') {
    return false;
  }
  const int red = hexByte(text + 4);
  const int green = hexByte(text + 6);
  const int blue = hexByte(text + 8);
  if (red < 0 || green < 0 || blue < 0 || hexByte(text + 11) != (red ^ green ^ blue)) return false;
  setLed(red, green, blue);
  hasHost = true;
  hostHeardAt = millis();
  return true;
}

void listenTo(Stream &host, Inbox &inbox) {
  for (int waiting = host.available(); waiting > 0; waiting--) {
    const char next = host.read();
    inbox.byteAt = millis();
    // Only the start of a line has an L, so a line that lost its end does not spoil the next.
    if (next == 'L') inbox.length = 0;
    if (next == '\n') {
      if (obeyLedLine(inbox)) host.print("OK\n");
      inbox.length = 0;
    } else if (next != '\r' && inbox.length <= LED_LINE_LENGTH) {
      if (inbox.length < LED_LINE_LENGTH) inbox.text[inbox.length] = next;
      inbox.length++;
    }
  }
}

// SoftwareSerial is deaf while it sends, so sending now would garble the line.
bool isLineArriving() {
  return radioInbox.length > 0 && radioInbox.length <= LED_LINE_LENGTH &&
         millis() - radioInbox.byteAt < BYTE_GAP_MS;
}

// To the host

void sendCode(uint8_t code) {
  const char digits[] = "0123456789ABCDEF";
  const char line[] = {'0', 'x', digits[code >> 4], digits[code & 0xf], '\n', '\0'};
  Serial.print(line);
  radio.print(line);
}

// Sticks rest far from 512. One that rests near an end was being pushed, and is not believed.
int restingPoint(uint8_t pin) {
  const int samples = 16;
  int sum = 0;
  for (int i = 0; i < samples; i++) sum += analogRead(pin);
  const int mean = sum / samples;
  return mean > 100 && mean < 923 ? mean : 512;
}

// From -100 to 100. Each side of an off-centre stick is measured against its own travel.
int tilt(uint8_t pin, int centre) {
  const long offset = analogRead(pin) - centre;
  return offset * 100 / (offset < 0 ? centre : 1023 - centre);
}

uint8_t readStick() {
  const int first = tilt(X_PIN, centreX);
  const int second = tilt(Y_PIN, centreY);
  const int x = (SWAP_AXES ? second : first) * (INVERT_X ? -1 : 1);
  const int y = (SWAP_AXES ? first : second) * (INVERT_Y ? -1 : 1);
  const int most = max(abs(x), abs(y));
  const int held = direction == RIGHT ? x
                   : direction == LEFT ? -x
                   : direction == DOWN ? y
                   : direction == UP   ? -y
                                       : 0;
  const bool isOvertaken = most >= ENGAGE_PERCENT && most > held + CHANGE_AXIS_PERCENT;
  if (held >= RELEASE_PERCENT && !isOvertaken) return direction;
  if (most < ENGAGE_PERCENT) return CENTRE;
  if (abs(x) > abs(y)) return x > 0 ? RIGHT : LEFT;
  return y > 0 ? DOWN : UP;
}

// Without a host, a centred stick calls out too: a wrong baud rate then shows as noise.
void reportStick() {
  const uint8_t now = readStick();
  const unsigned long quietMs = millis() - directionSentAt;
  const bool isDue = now == CENTRE ? !hasHost && quietMs >= CALL_OUT_MS : quietMs >= REPEAT_MS;
  if (now == direction && !isDue) return;
  direction = now;
  directionSentAt = millis();
  sendCode(direction);
}

void reportButton(Button &button) {
  const bool readsDown = digitalRead(button.pin) == LOW;
  if (readsDown != button.isDown) {
    if (millis() - button.agreedAt < DEBOUNCE_MS) return;
    button.isDown = readsDown;
    if (readsDown) sendCode(button.code);
  }
  button.agreedAt = millis();
}

void setup() {
  Serial.begin(USB_BAUD);
  radio.begin(MODULE_BAUD);
  for (Button &button : buttons) pinMode(button.pin, INPUT_PULLUP);
  centreX = restingPoint(X_PIN);
  centreY = restingPoint(Y_PIN);
  set_sleep_mode(SLEEP_MODE_IDLE);
}

void loop() {
  listenTo(radio, radioInbox);
  listenTo(Serial, usbInbox);
  if (millis() - sampledAt >= SAMPLE_MS && !isLineArriving()) {
    sampledAt = millis();
    reportStick();
    for (Button &button : buttons) reportButton(button);
    blinkWithoutHost();
  }
  // Spares the battery until the next byte or millisecond.
  sleep_mode();
}
