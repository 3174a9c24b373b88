package table

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
)

// maxLine bounds one line of an exported game, unzipped. The number of lines has no bound.
const maxLine = 512 << 20

// errCutOff ends a sentence that starts with what was being read.
var errCutOff = errors.New("is cut off or damaged")

// An exportReader reads an exported game a line at a time.
type exportReader struct {
	lines   *json.Decoder
	room    *io.LimitedReader // what the line being read may still take
	longest int64
}

// unpack reads the file as it was exported, or as a browser has unzipped it.
func unpack(file io.Reader, longest int64) (exportReader, error) {
	buffered := bufio.NewReader(file)
	room := &io.LimitedReader{R: buffered}
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" { // an empty file fails later
		zip, err := gzip.NewReader(buffered)
		if err != nil {
			return exportReader{}, errors.New("the file is damaged")
		}
		room.R = zip
	}
	return exportReader{json.NewDecoder(room), room, longest}, nil
}

func (r exportReader) next(line any) error {
	r.room.N = r.longest
	switch err := r.lines.Decode(line); {
	case err == nil:
		return nil
	case r.room.N == 0:
		return fmt.Errorf("is larger than %d MB", r.longest>>20)
	}
	return errCutOff
}

func (r exportReader) header() (h exportHeader, _ error) {
	switch err := r.next(&h); {
	case err != nil || h.Kind != exportKind:
		return h, errors.New("the file is not a game that Chamberlain exported")
	case h.Format > exportFormat:
		return h, fmt.Errorf("it was exported by a newer Chamberlain (format %d; this one reads up to %d)",
			h.Format, exportFormat)
	case h.Floor < 0 || h.Head < h.Floor || h.Top < h.Head || h.Top == math.MaxInt:
		return h, errors.New("its steps are misnumbered")
	}
	return h, nil
}

// end reads to the end of the file, which is what checks its gzip sum.
func (r exportReader) end() error {
	r.room.N = r.longest
	if _, err := r.lines.Token(); !errors.Is(err, io.EOF) || r.room.N == 0 {
		return fmt.Errorf("the end of the file %w", errCutOff)
	}
	return nil
}
