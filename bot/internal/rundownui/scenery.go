package rundownui

import (
	"cmp"
	"reflect"
	"slices"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
)

// bareRung leaves out a rung's scenery: all that a form has no room for.
func bareRung(r rundown.Rung) rundown.Rung {
	return rundown.Rung{Obstacle: r.Obstacle, Toll: r.Toll, Tilt: r.Tilt, Crowded: r.Crowded}
}

func bare(l rundown.Ladder) rundown.Ladder {
	for i, rung := range l {
		l[i] = bareRung(rung)
	}
	return l
}

func isBare(scene ladder.Scene) bool {
	return scene.Ladder == bare(scene.Ladder) && isEmpty(scene.Setup)
}

func isEmpty(setup ladder.Setup) bool { return reflect.ValueOf(setup).IsZero() }

// dressed gives rungs from a form the scenery that they had. It follows an obstacle
// that has moved, stays with one that was reworded, and goes with one that was removed.
func dressed(typed, old rundown.Ladder) rundown.Ladder {
	place := func(l rundown.Ladder, of rundown.Rung) int {
		return slices.IndexFunc(l[:], func(r rundown.Rung) bool { return r.Obstacle == of.Obstacle && r.Obstacle != "" })
	}
	next := typed
	for i, rung := range typed {
		was := old[i]
		switch from := place(old, rung); {
		case rung.Obstacle == was.Obstacle:
		case from >= 0:
			was = old[from]
		case rung.Blank() || place(typed, was) >= 0:
			continue
		}
		r := &next[i]
		r.Terrain, r.ReadAloud, r.Image, r.Notes = cmp.Or(r.Terrain, was.Terrain), cmp.Or(r.ReadAloud, was.ReadAloud), cmp.Or(r.Image, was.Image), cmp.Or(r.Notes, was.Notes)
	}
	return next
}

// sceneEmbeds is the premise in round 1, and what the rung in play has to show.
func (v view) sceneEmbeds() (embeds []discord.Embed) {
	if v.Round > rundown.Rungs || v.Phase != rundown.Playing {
		return nil
	}
	if v.Round == 1 && v.Premise != "" {
		embeds = append(embeds, discord.Embed{Title: markup.Escape(v.Chase.Title), Color: ui.SceneColor, Description: markup.Prose(v.Premise)})
	}
	if number, rung := v.Rung(v.Round); rung.ReadAloud != "" || rung.Image != "" {
		embeds = append(embeds, discord.Embed{
			Title: rungTitle(v.Printer, number, rung), Color: ui.SceneColor, Description: markup.Prose(rung.ReadAloud), Image: discord.Image{URL: rung.Image},
		})
	}
	return embeds
}

// notesEmbeds is the GM's notes on the rung in play, if it has any.
func (p *play) notesEmbeds() []discord.Embed {
	if p.Round > rundown.Rungs || p.Ladder[p.Round-1].Notes == "" {
		return nil
	}
	return []discord.Embed{{Title: p.Say("Your notes on rung %d", p.Round), Color: ui.PanelColor, Description: markup.Prose(p.Ladder[p.Round-1].Notes)}}
}
