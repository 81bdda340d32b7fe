package practice

import (
	"net/http"
	"net/url"
	"strings"
)

// contentPolicy lets the page load its own files and nothing else. Trusted
// Types, with no policy allowed, make the browser refuse HTML built from strings.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// guard keeps out the other sites that are open in the same browser. There is
// no login: whoever is at this computer may take any seat.
func guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		switch {
		case !localHost(r.Host):
			http.Error(w, "Open this page at 127.0.0.1 or localhost.", http.StatusForbidden)
		case foreignRead(r):
			http.Error(w, "Only the practice page may ask for this.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// localHost defeats a site that points its own name at 127.0.0.1. Any port will
// do, so that one can be forwarded over SSH.
func localHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "127.0.0.1" || strings.EqualFold(name, "localhost")
}

// foreignRead covers the GET requests that CrossOriginProtection lets by.
// Another site may link to the front page, and no more.
func foreignRead(r *http.Request) bool {
	from := r.Header.Get("Sec-Fetch-Site")
	return r.URL.Path != "/" && (from == "cross-site" || from == "same-site")
}
