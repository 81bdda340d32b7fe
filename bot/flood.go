package bot

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A floodGate limits each person's requests, before they reach any lock or disk.
type floodGate struct {
	rate  float64 // a second, or 0 for no limit
	burst int

	mu      sync.Mutex
	people  map[string]*rate.Limiter
	sweepAt int
}

func newFloodGate(perSecond float64) *floodGate {
	return &floodGate{rate: perSecond, burst: max(1, int(2*perSecond)), people: map[string]*rate.Limiter{}}
}

func (g *floodGate) admit(person string, now time.Time) bool {
	if g.rate == 0 {
		return true
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.people) >= g.sweepAt { // a full limiter is the same as none
		maps.DeleteFunc(g.people, func(_ string, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(g.burst) })
		g.sweepAt = 2*len(g.people) + 100
	}
	limiter := g.people[person]
	if limiter == nil {
		limiter = rate.NewLimiter(rate.Limit(g.rate), g.burst)
		g.people[person] = limiter
	}
	return limiter.AllowN(now, 1)
}
