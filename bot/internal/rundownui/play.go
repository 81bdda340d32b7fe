package rundownui

import (
	"encoding/json"

	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// A play is a chase with its state decoded, on which rules actions can be run.
// It is the rules' Roster.
type play struct {
	rundown.State
	chase  *chase.Chase
	events []rundown.Event
	sheets map[table.Seat]rundown.Sheet
}

func open(c *chase.Chase) (*play, error) {
	state, err := chase.StateOf[rundown.State](c)
	return &play{State: state, chase: c}, err
}

// look opens the channel's chase for a request that changes nothing.
func look(r *ui.Request, need chase.Right) (*play, error) {
	c, err := r.Look(need)
	if err != nil {
		return nil, err
	}
	return open(c)
}

// change records what work does as one step, however many actions it runs.
func change(c *chase.Chase, work func(*play) error) error {
	p, err := open(c)
	if err != nil {
		return err
	}
	if err := work(p); err != nil {
		return err
	}
	return chase.Record(c, p.State, p.events)
}

func apply(c *chase.Chase, a rundown.Action) error {
	return change(c, func(p *play) error { return p.do(a) })
}

// act is change on the channel's chase, for a request.
func act(r *ui.Request, need chase.Right, work func(*play) error) (ui.Reply, error) {
	return r.Act(need, func(c *chase.Chase) error { return change(c, work) })
}

func (p *play) env() rundown.Env { return rundown.Env{Dice: table.NewRoller(), Roster: p} }

func (p *play) do(a rundown.Action) error {
	state, events, err := p.Apply(a, p.env())
	p.State, p.events = state, append(p.events, events...)
	return err
}

func (p *play) Name(seat table.Seat) string { return p.chase.Member(seat).Name }

func (p *play) Sheet(seat table.Seat) rundown.Sheet {
	sheet, ok := p.sheets[seat]
	if !ok {
		// With no sheet this fails, and leaves the zero Sheet that the rules expect.
		_ = json.Unmarshal(p.chase.Member(seat).Sheet, &sheet)
		if p.sheets == nil {
			p.sheets = map[table.Seat]rundown.Sheet{}
		}
		p.sheets[seat] = sheet
	}
	return sheet
}

func (p *play) seats() []table.Seat {
	var seats []table.Seat
	for _, c := range p.Cast {
		if !c.Left {
			seats = append(seats, c.Seat)
		}
	}
	return seats
}

// runsNPC reports whether a person's presses act for the NPC side.
func (p *play) runsNPC(user chase.User) bool {
	return user == p.chase.GM && p.NPC.Seat != 0 && !p.NPC.Autopilot
}

// actor returns whom a press on Push or Spend is for: the seat it names, if
// that is the GM's doing, or else the presser's own.
func (p *play) actor(r *ui.Request, named table.Seat) (table.Seat, error) {
	if named != 0 {
		return named, r.RequireGM(p.chase, "act for another character")
	}
	own := p.chase.SeatOf(r.User())
	switch _, present := p.SideOf(own); {
	case present && !p.runsNPC(r.User()):
		return own, nil
	case r.User() == p.chase.GM && p.NPC.Seat != 0:
		return p.NPC.Seat, nil
	default:
		return 0, table.Refuse(table.NotOpen, "You are not in this chase yet. Press a role to join.")
	}
}

// finish completes the reply to an action for a seat. From the desk, that is
// the desk again and a word to the table.
func finish(r *ui.Request, named table.Seat, reply ui.Reply, err error) (ui.Reply, error) {
	if err != nil || named == 0 || !r.InPanel {
		return ui.Confirm(Ruleset{}, r, reply, err)
	}
	p, err := open(reply.Chase)
	if err != nil {
		return reply, err
	}
	reply.Announce = true
	return reply.With(p.characterDesk(named)), nil
}
