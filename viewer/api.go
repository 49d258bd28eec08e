package viewer

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"path/filepath"

	"omm/internal/archmap"
	"omm/internal/query"
)

// answer is one question of the page. An error is an answer too, which the page shows.
type answer func(ctx context.Context, q url.Values) (any, error)

func (a answer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	data, err := a(r.Context(), r.URL.Query())
	body := map[string]any{"data": data}
	if err != nil {
		body = map[string]any{"error": err.Error()}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body)
}

func (s *server) api() map[string]answer {
	return map[string]answer{
		"element":  s.answerElement,
		"contents": s.answerContents,
		"source":   s.answerSource,
		"search":   s.indexed(func(a *atlas, q url.Values) any { return query.Search(a.View, q.Get("words"), 40) }),
		"tour":     s.indexed(func(a *atlas, _ url.Values) any { return a.tour() }),
		"view":     s.answerView,
		"facts":    s.indexed(func(a *atlas, q url.Values) any { return a.facts(q.Get("list")) }),
		"flow":     s.indexed(func(a *atlas, q url.Values) any { return a.flowOf(q.Get("entry"), q.Get("unfold")) }),
		"function": s.indexed(func(a *atlas, q url.Values) any { return a.functionAt(q.Get("file"), q.Get("line")) }),
		"bases":    func(context.Context, url.Values) (any, error) { return bases(s.root) },
		"diff": func(ctx context.Context, q url.Values) (any, error) {
			c, err := s.compare(ctx, q.Get("diff"))
			if err != nil {
				return nil, err
			}
			return c.summary(), nil
		},
	}
}

// wholeAtlas waits for the map and the index.
func (s *server) wholeAtlas(ctx context.Context) (*atlas, error) {
	now, err := s.await(ctx, snapshot.hasIndex)
	return now.atlas, cmp.Or(err, now.mapErr, now.indexErr)
}

func (s *server) indexed(ask func(*atlas, url.Values) any) answer {
	return func(ctx context.Context, q url.Values) (any, error) {
		a, err := s.wholeAtlas(ctx)
		if err != nil {
			return nil, err
		}
		return ask(a, q), nil
	}
}

func (s *server) answerElement(ctx context.Context, q url.Values) (any, error) {
	if !q.Has("diff") {
		return s.page(ctx, q.Get("path"))
	}
	c, err := s.compare(ctx, q.Get("diff"))
	if err != nil {
		return nil, err
	}
	return c.page(q.Get("path")), nil
}

func (s *server) answerView(ctx context.Context, q url.Values) (any, error) {
	path, kind := q.Get("path"), archmap.Field(q.Get("kind"))
	if !q.Has("diff") {
		now, err := s.await(ctx, snapshot.hasMap)
		if err := cmp.Or(err, now.mapErr); err != nil {
			return nil, err
		}
		return now.atlas.view(path, kind), nil
	}
	c, err := s.compare(ctx, q.Get("diff"))
	if err != nil {
		return nil, err
	}
	return c.side(path).view(path, kind), nil
}

func (s *server) answerContents(ctx context.Context, q url.Values) (any, error) {
	if q.Has("diff") {
		c, err := s.compare(ctx, q.Get("diff"))
		if err != nil {
			return nil, err
		}
		return c.contents(), nil
	}
	now, err := s.await(ctx, snapshot.hasMap)
	if err := cmp.Or(err, now.mapErr); err != nil {
		return nil, err
	}
	c := now.atlas.contents()
	if now.indexErr != nil && len(c.Problems) == 0 {
		c.Problems = []problem{{File: "The code cannot be read:", Message: now.indexErr.Error()}}
	}
	return c, nil
}

// source is a file of the index, with its secrets removed.
type source struct {
	Text     string `json:"text"`
	Language string `json:"language"`
	Path     string `json:"path,omitempty"` // for the editor; a revision's file has none
}

func (s *server) answerSource(ctx context.Context, q url.Values) (any, error) {
	work, err := s.wholeAtlas(ctx)
	if err != nil {
		return nil, err
	}
	ix, file := work.Index, q.Get("file")
	if q.Has("diff") {
		c, err := s.compare(ctx, q.Get("diff"))
		if err != nil {
			return nil, err
		}
		if ix = c.after.Index; q.Get("side") == "before" || ix.File(file) == nil {
			ix = c.before.Index
		}
	}
	text, err := ix.Text(file)
	if err != nil {
		return nil, err
	}
	found := source{Text: text, Language: ix.File(file).Language}
	if ix == work.Index {
		found.Path = filepath.ToSlash(filepath.Join(s.root, file))
	}
	return found, nil
}
