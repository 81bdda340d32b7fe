package rundownui

import (
	"cmp"
	"reflect"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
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
// The asker is told of the last two, since a form does not show what is at stake.
func dressed(r *ui.Request, typed, old rundown.Ladder) rundown.Ladder {
	var (
		from  [rundown.Rungs]*rundown.Rung
		taken [rundown.Rungs]bool
	)
	for _, suits := range []func(i, o int) bool{
		func(i, o int) bool {
			return typed[i].Obstacle == old[o].Obstacle && (i == o || typed[i].Obstacle != "")
		},
		func(i, o int) bool { return i == o && !typed[i].Blank() },
	} {
		for i := range typed {
			for o := range old {
				if from[i] == nil && !taken[o] && suits(i, o) {
					from[i], taken[o] = &old[o], true
				}
			}
		}
	}
	var remarks []string
	for i, was := range from {
		if was == nil || *was == bareRung(*was) {
			continue
		}
		to := &typed[i]
		to.Terrain, to.ReadAloud, to.Image, to.Notes = cmp.Or(to.Terrain, was.Terrain), cmp.Or(to.ReadAloud, was.ReadAloud), cmp.Or(to.Image, was.Image), cmp.Or(to.Notes, was.Notes)
		if to.Obstacle != was.Obstacle {
			remarks = append(remarks, r.Say("Rung %d keeps the text, notes, picture and terrain that %s had.", i+1, markup.Escape(table.Quote(was.Obstacle))))
		}
	}
	for o, was := range old {
		if !taken[o] && was != bareRung(was) {
			remarks = append(remarks, r.Say("%s is gone, with its text, notes, picture and terrain. To keep those, move a rung and reword it in two steps.", markup.Escape(table.Quote(was.Obstacle))))
		}
	}
	r.Aside(markup.Tail(remarks, discord.MaxContent))
	return typed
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
