package practice

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"slices"

	"chasebot/bot/internal/standin"
)

// feed streams what a seat can see as server-sent events. Each is the whole
// channel, so a page that reconnects or falls behind has nothing to catch up on.
func (r *room) feed(s *seat, w http.ResponseWriter, req *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	var shown []byte
	for {
		changed := r.discord.Changed()
		current, err := json.Marshal(s.view())
		if err != nil {
			return
		}
		if !bytes.Equal(current, shown) {
			shown = current
			fmt.Fprintf(w, "data: %s\n\n", current)
			if http.NewResponseController(w).Flush() != nil {
				return
			}
		}
		select {
		case <-changed:
		case <-req.Context().Done():
			return
		}
	}
}

// view lists the seat's messages, with their files at the seat's own addresses.
func (s *seat) view() []standin.Message {
	messages := []standin.Message{}
	for _, m := range s.Messages() {
		m.Attachments = slices.Clone(m.Attachments)
		for i, file := range m.Attachments {
			m.Attachments[i].URL = fmt.Sprintf("/seats/%s/files/%s", s.Member.ID, file.ID)
		}
		messages = append(messages, m)
	}
	return messages
}

// download serves a file only if it is on a message that the seat can see.
func (s *seat) download(w http.ResponseWriter, r *http.Request) {
	for _, m := range s.Messages() {
		for _, file := range m.Attachments {
			if file.ID.String() == r.PathValue("file") {
				w.Header().Set("Content-Type", file.ContentType)
				w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Filename}))
				_, _ = w.Write(file.Data) // It can fail only if the page has gone.
				return
			}
		}
	}
	http.NotFound(w, r)
}
