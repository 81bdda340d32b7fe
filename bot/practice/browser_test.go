package practice

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A browser is headless Chromium with a table open in it. Any warning or
// error on its console fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context
	// cutOff excuses failed requests, in a test that closes the table.
	cutOff atomic.Bool
}

func findChromium(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CHASEBOT_REQUIRE_BROWSER") == "1" {
		t.Fatal("CHASEBOT_REQUIRE_BROWSER is set, but there is no chromium on PATH")
	}
	t.Skip("there is no chromium on PATH, so the page is not tested")
	return ""
}

func openBrowser(t *testing.T) *browser {
	b := browse(t, openTable(t, "").address)
	b.see("Play the sample chase")
	return b
}

func browse(t *testing.T, address string, flags ...chromedp.ExecAllocatorOption) *browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)), chromedp.WindowSize(1100, 800), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium has no sandbox for root.
		chromedp.Flag("accept-lang", "en-US"),          // whatever this machine speaks
	)
	// Cleanups run last first, so the browser goes before the table that it would miss.
	ctx, quit := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	b := &browser{t: t, ctx: ctx}
	b.watchConsole()
	b.do(chromedp.Navigate(address))
	b.until(`document.getElementById("messages").ariaBusy === "false"`)
	return b
}

func (b *browser) watchConsole() {
	const marker = "the test is over"
	messages, drained := chromedp.Console(b.ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for m, err := range messages {
			if err != nil || m.Text == marker {
				return
			}
			if b.cutOff.Load() && strings.Contains(m.Text, "net::ERR_") {
				continue
			}
			if m.IsException() || m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleWarning {
				b.t.Errorf("on the console: %v", m)
			}
		}
	}()
	b.t.Cleanup(func() {
		evaluate[bool](b, "!console.log(%s)", marker)
		<-drained
	})
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	must(b.t, chromedp.Do(ctx, steps...))
}

// script fills each %s of some JavaScript with a string literal.
func script(format string, texts ...string) string {
	var literals []any
	for _, text := range texts {
		literal, _ := json.Marshal(text)
		literals = append(literals, literal)
	}
	return fmt.Sprintf(format, literals...)
}

func evaluate[T any](b *browser, expression string, texts ...string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script(expression, texts...), chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

// until waits for a JavaScript expression to be truthy.
func (b *browser) until(expression string, texts ...string) {
	b.t.Helper()
	condition := "Boolean(" + script(expression, texts...) + ")"
	poll := chromedp.Poll[bool](condition, chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(patience))
	if _, err := chromedp.Run(b.ctx, poll); err != nil {
		b.t.Fatalf("waiting for %s: %v\nThe page reads:\n%s", condition, err, b.text())
	}
}

// newest is JavaScript for the message at the foot of the channel.
const newest = `document.querySelector("article:last-child")`

func (b *browser) text() string { return evaluate[string](b, "document.body.innerText") }

// see waits for text to be anywhere in the channel.
func (b *browser) see(text string) {
	b.t.Helper()
	b.until(`document.getElementById("messages").innerText.includes(%s)`, text)
}

// press waits for the last thing with that label, and clicks it. Finding and
// clicking are one step, so that no edit can come between them.
func (b *browser) press(label string) {
	b.t.Helper()
	b.until(`((target) => (target?.focus(), target?.click(), target))(
		[...document.querySelectorAll("button, summary, label")].findLast((one) => one.innerText.split("\n")[0] === %s))`, label)
}

func (b *browser) sit(name string) {
	b.t.Helper()
	b.until(`((seat) => (seat?.click(), seat))([...document.querySelectorAll(".seat b")].find((one) => one.innerText === %s))`, name)
	b.until(`document.getElementById("messages").ariaBusy === "false"`)
}

func (b *browser) keys(keys ...string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}

// write types into the command box, and leaves the line unsent.
func (b *browser) write(line string) {
	b.t.Helper()
	b.do(chromedp.Focus("#line"), chromedp.KeyEvent(line))
}

func (b *browser) run(line string) {
	b.t.Helper()
	b.write(line + kb.Enter)
}

// locate returns the middle of an element, given as JavaScript, once it is there.
func (b *browser) locate(element string) (x, y float64) {
	b.t.Helper()
	b.until(element)
	at := evaluate[[2]float64](b, `((one) => {
		one.scrollIntoView({ block: "nearest" });
		const { x, y, width, height } = one.getBoundingClientRect();
		return [x + width / 2, y + height / 2];
	})(`+element+`)`)
	return at[0], at[1]
}

// control is JavaScript for the last control on show with that label.
func control(label string) string {
	return script(`[...document.querySelectorAll("button, summary, label")].findLast((one) => one.checkVisibility() && one.innerText.split("\n")[0] === %s)`, label)
}

// tap touches a control, and so reaches only what a finger could. A touch in the
// corner comes first, or two controls that are close would get a double tap.
func (b *browser) tap(label string) {
	b.t.Helper()
	b.do(chromedp.TapXY(1, 1))
	b.do(chromedp.TapXY(b.locate(control(label))))
}

// want fails the test unless a JavaScript expression is truthy now.
func (b *browser) want(what, expression string) {
	b.t.Helper()
	if !evaluate[bool](b, "Boolean("+expression+")") {
		b.t.Errorf("want %s, but the page reads:\n%s", what, b.text())
	}
}

// inView is JavaScript for whether an element is on top at both its upper and lower edge.
func inView(element string) string {
	return `((one) => {
		const { x, width, top, bottom } = one.getBoundingClientRect();
		return [top + 2, bottom - 2].every((y) => one.contains(document.elementFromPoint(x + width / 2, y)));
	})(` + element + `)`
}

func (b *browser) usePhone() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
}
