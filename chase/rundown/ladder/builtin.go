package ladder

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"chasebot/chase/rundown"
)

// A Builtin is a ladder that ships with the bot.
type Builtin struct {
	Name    string
	Terrain rundown.Terrain
	Ladder  rundown.Ladder
	Premise string
}

// Each file is named TERRAIN-anything.txt and starts with "# Name".
//
//go:embed builtin/*.txt
var builtinFiles embed.FS

// Builtins lists the built-in ladders by terrain. Callers must not change the list.
func Builtins() []Builtin { return builtins() }

var builtins = sync.OnceValue(func() []Builtin {
	var list []Builtin
	for _, terrain := range rundown.Terrains() {
		paths, _ := fs.Glob(builtinFiles, "builtin/"+string(terrain)+"-*.txt")
		for _, path := range paths {
			text, _ := builtinFiles.ReadFile(path)
			reading, err := Parse(text)
			if err != nil {
				panic(fmt.Sprintf("%s: %v", path, err))
			}
			title, _, _ := strings.Cut(string(text), "\n")
			list = append(list, Builtin{strings.TrimSpace(strings.TrimPrefix(title, "#")), terrain, reading.Ladder, reading.Setup.Premise})
		}
	}
	return list
})
